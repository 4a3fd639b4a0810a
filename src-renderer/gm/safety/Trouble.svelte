<script lang="ts">
  import { mirror } from '../mirror.svelte.ts';

  const problem = $derived(mirror.desk.problem);
  const hasNews = $derived(problem !== null || mirror.desk.waysOn.length > 0);
</script>

{#if hasNews}
  <!-- Loaded at first use, to keep the start quick. -->
  {#await import('./TroubleCard.svelte') then { default: TroubleCard }}
    {#key problem}<TroubleCard {problem} />{/key}
  {/await}
{:else if mirror.desk.checking}
  <p class="card muted" role="status">Checking the campaign’s file. A roll will wait until that is done.</p>
{/if}

<style>
  p {
    position: fixed;
    top: 3.6rem;
    left: 50%;
    border: 1px solid var(--line);
    background: var(--raised);
    translate: -50% 0;
    pointer-events: none;
  }
</style>
