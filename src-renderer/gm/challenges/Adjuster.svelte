<script lang="ts">
  import type { RunningChallenge } from '#shared/challenge-views';
  import { signed } from '#shared/words';
  import { act } from '../api.ts';

  const { challenge }: { challenge: RunningChallenge } = $props();
  const { id, facts, failureLimit } = $derived(challenge);
  const tallies = $derived([
    { tally: 'progress', name: facts.unit || 'progress' } as const,
    ...(facts.course === 'open' && failureLimit ? [{ tally: 'failures', name: 'failures' } as const] : []),
  ]);
</script>

{#each tallies as { tally, name } (tally)}
  <span class="row" title="With no roll">
    <span class="muted name">{name}</span>
    {#each [-1, 1] as by (by)}
      <button
        class="small"
        data-counts
        aria-label="{signed(by)} {name}"
        disabled={challenge.tally[tally] + by < 0}
        onclick={() => act('challenges.adjust', { id, tally, by })}
      >
        {signed(by)}
      </button>
    {/each}
  </span>
{/each}

<style>
  .name {
    margin-left: 0.75rem;
    font-size: 0.87rem;
  }
</style>
