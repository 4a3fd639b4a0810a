<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import type { DeskView } from '#shared/views';
  import { act } from '../api.ts';
  import { ui } from '../ui.svelte.ts';

  interface Props {
    reason: NonNullable<DeskView['covered']>;
  }
  const { reason }: Props = $props();

  const REASONS = {
    asked: 'Back in a moment.',
    'tv-lost': 'The TV’s display is missing. If it now mirrors this screen, the players can see it.',
    'on-tv': 'This window is on the TV’s display.',
  };

  const lift = (): Promise<boolean> => act('tv.cover', false);

  // Once the window is back, since nothing under the cover can take the focus.
  onDestroy(() => tick().then(() => ui.dialog || ui.closeDialog()));

  /** Early and alone, so that the same Esc does not also clear the line or close a dialog. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    void lift();
  }
</script>

<svelte:window {onkeydowncapture} />

<!-- With the focus here, no key scrolls what lies beneath. -->
<main
  class="cover"
  tabindex="-1"
  {@attach (cover) => cover.focus()}
  onpointerdown={(event) => event.stopPropagation()}
>
  <h1 class="title">Openroll</h1>
  <p class="muted">{REASONS[reason]}</p>
  <button onclick={lift}>Lift the cover <kbd>Esc</kbd></button>
</main>

<style>
  .cover {
    position: fixed;
    inset: 0;
    z-index: 100;
    outline: none;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1.2rem;
    background: radial-gradient(ellipse 60% 70% at 50% 45%, var(--raised), var(--page));
  }
  h1 {
    font-size: 3.4rem;
  }
</style>
