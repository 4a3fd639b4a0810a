<script lang="ts">
  import type { TvMessage } from '#shared/scene';
  import TableScene from './TableScene.svelte';
  import TestCard from './TestCard.svelte';

  interface Props {
    message: TvMessage;
    animated: boolean;
  }
  const { message, animated }: Props = $props();
  const { scene, look } = $derived(message);

  const SMALLEST_FIT = 0.5;
  const FIT_STEP = 0.04;
  let size = $state<ResizeObserverSize[]>();

  /** The layout is made to fit at the default look. Larger text or a wider margin may need all of it shrunk. */
  function shrinkToFit(safe: HTMLElement): void {
    void [message, size];
    const overflows = (): boolean => (safe.querySelector('div')?.offsetHeight ?? 0) > safe.clientHeight + 1;
    let fit = 1;
    do safe.style.setProperty('--fit', String(fit));
    while (overflows() && (fit -= FIT_STEP) > SMALLEST_FIT);
  }
</script>

<div class={['screen', { lit: scene.mode !== 'blank' }]} bind:contentBoxSize={size}>
  {#if scene.mode === 'table' && scene.picture}<img src={scene.picture} alt="" />{/if}
  <div class="safe" style:inset="{look.margin}%" style:--scale={look.textScale} {@attach shrinkToFit}>
    {#if scene.mode === 'table'}
      <TableScene {scene} {animated} beat={message.fresh ? message : null} />
    {:else if scene.mode === 'test-card'}
      <TestCard />
    {/if}
  </div>
</div>

<style>
  .screen {
    /* Brighter than on the laptop, for a contrast of 7:1 from the sofa. */
    --muted: #b9bbc7;
    --bad: #ffa799;
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    background: #000;
    color: var(--text);
    color-scheme: dark;
    line-height: 1.2;
  }
  .lit {
    background: radial-gradient(ellipse 62% 80% at 50% 40%, #252837, #171920 60%, #101115);
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    background: #000;
    object-fit: contain;
  }
  .safe {
    /* Every size is a multiple of this: 1% of the height, unless the screen is narrower than 4:3. */
    --u: calc(min(1cqh, 0.75cqw) * var(--scale) * var(--fit, 1));
    position: absolute;
    font-size: calc(3.05 * var(--u));
  }
</style>
