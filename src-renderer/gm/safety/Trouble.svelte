<script lang="ts">
  import { mirror } from '../mirror.svelte.ts';

  interface Props {
    /** The welcome screen has a place for it. Over a campaign it floats, so that nothing moves in mid-play. */
    inPlace?: boolean;
  }
  const { inPlace = false }: Props = $props();

  const { problem, remedies, checking } = $derived(mirror.desk);
</script>

{#if inPlace || mirror.table}
  <div class={{ floating: !inPlace }}>
    {#if problem || remedies.length > 0}
      <!-- Loaded at first use, to keep the start quick. -->
      {#await import('./TroubleCard.svelte') then { default: TroubleCard }}
        {#key problem}<TroubleCard {problem} />{/key}
      {/await}
    {:else if checking}
      <p class="card muted" role="status">
        Checking the campaign’s file. A roll will wait until that is done.
      </p>
    {/if}
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
  }
  div:not(:has(*)) {
    display: none;
  }
  p {
    border: 1px solid var(--line);
    background: var(--raised);
  }
  .floating {
    position: fixed;
    top: 3.6rem;
    left: 50%;
    z-index: 19;
    width: max-content;
    max-width: min(48rem, 100vw - 2rem);
    border-radius: var(--radius);
    box-shadow: 0 10px 40px #0006;
    translate: -50% 0;
  }
</style>
