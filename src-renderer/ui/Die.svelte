<script lang="ts" module>
  interface Shape {
    outline: string;
    facets: string;
    /** Where the numeral sits. */
    y: number;
  }

  const SHAPES: Record<number, Shape> = {
    4: { outline: 'M50 7 96 90H4Z', facets: '', y: 63 },
    8: { outline: 'M50 4 94 50 50 96 6 50Z', facets: 'M50 4 17 72H83Z', y: 50 },
    10: {
      outline: 'M50 4 95 44 94 60 50 96 6 60 5 44Z',
      facets: 'M50 4 21 62 50 79 79 62ZM6 60 21 62M94 60 79 62M50 79V96',
      y: 51,
    },
    12: { outline: 'M50 4 96 38 78 93H22L4 38Z', facets: 'M50 17 83 42 70 82H30L17 42Z', y: 54 },
    20: {
      outline: 'M50 4 91 27V73L50 96 9 73V27Z',
      facets: 'M50 14 85 74H15ZM9 27 50 14 91 27M15 74 50 96 85 74',
      y: 54,
    },
  };

  const PIP_PLACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<script lang="ts">
  import type { DieRole } from '#shared/dice';

  interface Props {
    sides: number;
    face: number;
    role: DieRole;
    name: string;
  }
  const { sides, face, role, name }: Props = $props();

  const shape = $derived(SHAPES[sides]);
  const pips = $derived(sides === 6 ? PIP_PLACES[face - 1] : undefined);
</script>

<svg viewBox="0 0 100 100" class={role} role="img" aria-label="{name}: {face}">
  {#if shape}
    <path class="body" d={shape.outline} />
    <path class="facets" d={shape.facets} />
  {:else if sides === 6}
    <rect class="body" x="5" y="5" width="90" height="90" rx="16" />
  {:else}
    <circle class="body" cx="50" cy="50" r="46" />
  {/if}
  {#if pips}
    {#each pips as place (place)}
      <circle cx={27 + (place % 3) * 23} cy={27 + Math.floor(place / 3) * 23} r="9" />
    {/each}
  {:else}
    <text x="50" y={shape?.y ?? 50} font-size={face > 999 ? 30 : face > 99 ? 38 : 46}>{face}</text>
  {/if}
</svg>

<style>
  svg {
    --body: #ebe7dd;
    display: block;
    width: var(--die, 30px);
    height: var(--die, 30px);
    overflow: visible;
    fill: #1b1d25;
  }
  .dragon {
    --body: #b5352c;
    fill: #fff3e4;
  }
  .wild {
    --body: #1f5487;
    fill: #f4f9ff;
  }
  .body {
    fill: var(--body);
    stroke: var(--body);
    stroke-width: 7;
    stroke-linejoin: round;
  }
  .plain .body {
    stroke: light-dark(#cfc7b4, #ebe7dd);
  }
  .facets {
    fill: #fff6;
    stroke: #1b1d2526;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  text {
    font-weight: 750;
    letter-spacing: -0.04em;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
