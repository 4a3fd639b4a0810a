<script lang="ts">
  import type { CharacterView } from '#shared/views';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ask } from '../api.ts';
  import { exporting } from './exporting.svelte.ts';
  import PaperChoice from './PaperChoice.svelte';

  interface Props {
    id: number;
  }
  const { id }: Props = $props();

  /** Set while the dialog is open. */
  let character = $state.raw<CharacterView | null>();
  let trueName = $state(false);
  let opener: HTMLElement;

  async function open(): Promise<void> {
    [trueName, character] = [false, await ask('characters.get', id)];
  }

  function close(): void {
    character = null;
    requestAnimationFrame(() => opener?.focus());
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    void exporting.follow(ask('export.sheet', { id, paper: exporting.paper, trueName }));
    close();
  }
</script>

<button class="small" bind:this={opener} onclick={open}>Print…</button>
{#if character}
  {const { name, alias, hidden } = $derived(character)}
  <Dialog title="Print the sheet of {name}" width="28rem" onclose={close}>
    <form class="stack" {onsubmit}>
      <p class="muted">Your GM notes stay off the paper.</p>
      {#if hidden}
        <p class="card secret">
          {name} is hidden from the players. Whoever sees this sheet will know of them.
        </p>
      {/if}
      {#if alias}
        <div class="labelled">
          <span>Name on the sheet</span>
          <Choice
            label="Name on the sheet"
            options={[
              { value: false, text: 'The alias' },
              { value: true, text: 'The true name', violet: true },
            ]}
            value={trueName}
            onchange={(chosen) => (trueName = chosen)}
          />
          <span class="muted">It will read “{trueName ? name : alias}”, with no word of the other name.</span>
        </div>
      {/if}
      <PaperChoice />
      <button class="primary" data-first>Save as PDF…</button>
    </form>
  </Dialog>
{/if}

<style>
  form {
    gap: 0.9rem;
    overflow-wrap: anywhere;
  }
  .primary {
    align-self: end;
  }
</style>
