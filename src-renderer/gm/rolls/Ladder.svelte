<script lang="ts">
  import type { Rung } from '#shared/edition';
  import { percent } from '#shared/words';

  interface Props {
    rungs: (Rung & { chance?: number | null })[];
    tn: number | null;
    onpick: (tn: number) => void;
  }
  const { rungs, tn, onpick }: Props = $props();
</script>

<div class="ladder" role="group" aria-label="Difficulty" style:--rungs={rungs.length}>
  {#each rungs as rung (rung.tn)}
    <button type="button" aria-pressed={rung.tn === tn} onclick={() => onpick(rung.tn)}>
      <span class="name">{rung.name}</span>
      <b>{rung.tn}</b>
      <span class="name">{typeof rung.chance === 'number' ? percent(rung.chance) : '\u00a0'}</span>
    </button>
  {/each}
</div>

<style>
  .ladder {
    display: grid;
    grid-template-columns: repeat(var(--rungs), minmax(min-content, 1fr));
    gap: 4px;
  }
  button {
    flex-direction: column;
    gap: 0;
    padding: 0.3rem 0.25rem;
    line-height: 1.25;
  }
  .name {
    font-size: 0.8rem;
    font-weight: 400;
  }
  button:not([aria-pressed='true']) .name {
    color: var(--muted);
  }
  b {
    font-size: 1.25rem;
  }
</style>
