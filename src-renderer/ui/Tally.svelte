<script lang="ts">
  interface Props {
    style: 'track' | 'marks';
    progress: number;
    goal: number;
    failures: number;
    failureLimit: number | null;
    /** How much of the progress has just been made. */
    gain?: number;
  }
  const { style, progress, goal, failures, failureLimit, gain = 0 }: Props = $props();

  /** Past this many, single marks would be too thin to count. */
  const MOST_MARKS = 30;
</script>

{#snippet row(kind: string, filled: number, length: number, recent: number)}
  <span class={['marks', kind, { solid: length > MOST_MARKS }]}>
    {#each { length }, index (index)}
      <span class={{ filled: index < filled, recent: index < filled && index >= filled - recent }}></span>
    {/each}
  </span>
{/snippet}

<div class="tally {style}">
  {@render row('progress', progress, goal, gain)}
  {#if style === 'marks'}<span class="count"><b>{progress} / {goal}</b> successes</span>{/if}
  {#if failureLimit !== null && (style === 'marks' || failureLimit > 1)}
    {@render row('failures', failures, failureLimit, 0)}
    <span class="count"><b>{failures} / {failureLimit}</b> failures</span>
  {/if}
</div>

<style>
  .tally {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.25em 0.7em;
  }
  span.marks {
    display: flex;
    gap: min(0.3em, 1.5%);
    height: 0.85em;
  }
  span.solid {
    gap: 0;
  }
  .marks > span:not(.count, .marks) {
    flex: 1;
    border-radius: 0.22em;
    background: var(--line);
  }
  .marks.solid > span:not(.count, .marks) {
    border-radius: 0;
  }
  .track > .progress {
    grid-column: 1 / -1;
  }
  /* The two rows close in from opposite ends, and point at each other. */
  .failures {
    flex-direction: row-reverse;
  }
  div.marks > .progress:not(.solid) > span {
    clip-path: polygon(0 0, calc(100% - 0.4em) 0, 100% 50%, calc(100% - 0.4em) 100%, 0 100%, 0.3em 50%);
  }
  .failures:not(.solid) > span {
    clip-path: polygon(100% 0, 0.4em 0, 0 50%, 0.4em 100%, 100% 100%, calc(100% - 0.3em) 50%);
  }
  .tally > .marks.progress > span.filled {
    background: var(--gold-fill);
  }
  .tally > .marks.failures > span.filled {
    background: light-dark(#c9483a, #f0796a);
  }
  .count {
    color: var(--muted);
    white-space: nowrap;
  }
  b {
    color: var(--text);
  }
</style>
