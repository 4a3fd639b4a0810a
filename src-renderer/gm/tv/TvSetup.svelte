<script lang="ts">
  import { onMount } from 'svelte';
  import type { Look } from '#shared/frame';
  import Dialog from '../../ui/Dialog.svelte';
  import { act } from '../api.ts';
  import { mirror } from '../mirror.svelte.ts';
  import { ui } from '../ui.svelte.ts';

  const { tv, look } = $derived(mirror.desk);

  onMount(() => {
    void act('tv.testCard', true);
    return () => void act('tv.testCard', false);
  });
</script>

{#snippet slider(label: string, field: keyof Look, [min, max, step]: number[], shown: string)}
  <label class="row">
    <span class="name">{label}</span>
    <input
      class="grow"
      type="range"
      {min}
      {max}
      {step}
      value={look[field]}
      oninput={(event) => act('tv.setLook', { ...look, [field]: event.currentTarget.valueAsNumber })}
    />
    <span class="value">{shown}</span>
  </label>
{/snippet}

<Dialog title="Set up the TV" width="32rem" onclose={() => ui.closeDialog()}>
  <div class="stack">
    <h3 class="heading">Which display do the players see?</h3>
    {#each tv.displays as { id, label, chosen }, index (id)}
      <button aria-pressed={chosen} onclick={() => act('tv.show', { display: id })}>
        Display {index + 2}: {label}
      </button>
    {:else}
      <p>
        Openroll finds no other display that it can fill. In your system’s display settings choose <b>
          Extend
        </b>. With
        <b>Mirror</b> the TV repeats your own screen, secrets and all.
      </p>
      {#if tv.state !== 'windowed'}<button onclick={() => act('tv.show', {})}>
          Show the TV in a window
        </button>{/if}
    {/each}
    {#if tv.state !== 'off'}<button onclick={() => act('tv.hide')}>Close the TV</button>{/if}
  </div>
  <div class="stack">
    <h3 class="heading">The TV shows a test card while this is open</h3>
    {@render slider('Text size', 'textScale', [0.8, 1.2, 0.05], `${Math.round(look.textScale * 100)}%`)}
    {@render slider('Margin', 'margin', [0, 10, 1], `${look.margin}%`)}
  </div>
</Dialog>

<style>
  .name {
    width: 5.5rem;
  }
  .value {
    width: 3rem;
    text-align: right;
  }
</style>
