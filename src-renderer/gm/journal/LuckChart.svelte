<script lang="ts">
  import type { RollerCurve } from '#shared/contract/journal';
  import { luckWords, USUAL_LUCK } from './luck.ts';

  interface Props {
    rollers: RollerCurve[];
  }
  const { rollers }: Props = $props();

  const reach = $derived(Math.max(USUAL_LUCK + 1, ...rollers.map(({ luck }) => Math.abs(luck))));
  /** In percent of the chart's width. */
  const span = (luck: number): number => (50 * Math.abs(luck)) / reach;
</script>

<div class="chart">
  {#each rollers.toSorted((a, b) => b.luck - a.luck) as roller (roller)}
    {const { name, luck } = $derived(roller)}
    <span class="clipped">{name}</span>
    <svg role="img" aria-label="{name}: {luckWords(roller)}">
      <rect class="usual" x="{50 - span(USUAL_LUCK)}%" width="{2 * span(USUAL_LUCK)}%" height="100%" />
      <rect
        class={luck > 0 ? 'lucky' : 'unlucky'}
        x="{luck > 0 ? 50 : 50 - span(luck)}%"
        y="22%"
        width="{span(luck)}%"
        height="56%"
        rx="2"
      />
      <line x1="50%" x2="50%" y2="100%" />
    </svg>
  {/each}
  <small class="row muted scale">
    <span>Unlucky</span><span>Shaded: usual for fair dice</span><span>Lucky</span>
  </small>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    align-content: center;
    align-items: center;
    column-gap: 0.8rem;
  }
  svg {
    width: 100%;
    height: 1.6rem;
  }
  .usual {
    fill: var(--raised);
  }
  .lucky {
    fill: var(--good);
  }
  .unlucky {
    fill: var(--bad);
  }
  line {
    stroke: var(--muted);
  }
  .scale {
    grid-column: 2;
    justify-content: space-between;
    margin-top: 0.2rem;
  }
</style>
