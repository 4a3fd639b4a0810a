<script lang="ts">
  import type { Bar } from '#shared/contract/journal';

  interface Props {
    label: string;
    bars: Bar[];
    /** Whether the last bar holds every higher value too. */
    openEnded?: boolean;
    height?: number;
  }
  const { label, bars, openEnded = false, height = 72 }: Props = $props();

  const LABEL_ROOM = 19;

  let width = $state(0);
  const step = $derived(width / (bars.length + (openEnded ? 0.4 : 0)));
  const tallest = $derived(Math.max(...bars.flatMap(({ seen, expected }) => [seen, expected])));
  const labelEvery = $derived(Math.ceil(LABEL_ROOM / step));
  const top = (count: number): number => height - ((height - 2) * count) / tallest;
  const nameOf = (bar: Bar): string => `${bar.value}${openEnded && bar === bars.at(-1) ? '+' : ''}`;
  const wordsOf = (bar: Bar): string =>
    `${nameOf(bar)}: ${bar.seen} thrown, ${bar.expected.toFixed(1)} expected`;
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={height + 17} role="img" aria-label={label}>
    <desc>{bars.map(wordsOf).join('. ')}</desc>
    {#each bars as bar, index (bar.value)}
      <g transform="translate({index * step})">
        <title>{wordsOf(bar)}</title>
        <rect class="reach" width={step} {height} />
        <rect
          class="seen"
          x={step * 0.1}
          y={top(bar.seen)}
          width={step * 0.8}
          height={height - top(bar.seen)}
          rx="2"
        />
        {#if (bars.length - 1 - index) % labelEvery === 0}
          <text x={step / 2} y={height + 14}>{nameOf(bar)}</text>
        {/if}
      </g>
    {/each}
    <line x2={width} y1={height} y2={height} />
    <polyline
      points={bars.map(({ expected }, index) => `${(index + 0.5) * step},${top(expected)}`).join(' ')}
    />
  </svg>
</div>

<style>
  svg {
    display: block;
    overflow: visible;
    font-size: 0.8rem;
  }
  .reach {
    fill: transparent;
  }
  g:hover .reach {
    fill: var(--raised);
  }
  .seen {
    fill: light-dark(var(--gold-fill), #c79a45);
  }
  line {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.5;
    stroke-linejoin: round;
    pointer-events: none;
  }
  text {
    fill: var(--muted);
    text-anchor: middle;
  }
</style>
