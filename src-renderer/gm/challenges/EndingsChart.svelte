<script lang="ts">
  import type { Forecast } from '#shared/views';
  import { percent } from '#shared/words';

  interface Props {
    endings: Forecast['endings'];
  }
  const { endings }: Props = $props();

  const HEIGHT = 64;
  /** Rolls past the last one with this much of a chance are left off. */
  const WORTH_A_BAR = 0.002;

  let width = $state(400);
  const bars = $derived(
    endings.slice(0, Math.max(4, endings.findLastIndex(({ won, lost }) => won + lost > WORTH_A_BAR) + 1)),
  );
  const tallest = $derived(Math.max(WORTH_A_BAR, ...bars.map(({ won, lost }) => won + lost)));
  const step = $derived(Math.min(48, width / bars.length));
  const labelEvery = $derived(Math.ceil(22 / step));
</script>

<figure bind:clientWidth={width}>
  <svg
    {width}
    height={HEIGHT + 16}
    role="img"
    aria-label="The chance that the test is won or lost on each roll"
  >
    {#each bars as { won, lost }, index (index)}
      {const [wonHeight, lostHeight] = $derived([(HEIGHT * won) / tallest, (HEIGHT * lost) / tallest])}
      <g transform="translate({index * step})">
        <title>Roll {index + 1}: won {percent(won)}, lost {percent(lost)}</title>
        <rect class="lost" y={HEIGHT - lostHeight} width={step * 0.85} height={lostHeight} />
        <rect class="won" y={HEIGHT - lostHeight - wonHeight} width={step * 0.85} height={wonHeight} />
        <rect class="base" y={HEIGHT} width={step * 0.85} height="1" />
        {#if (index + 1) % labelEvery === 0}<text x={step * 0.425} y={HEIGHT + 14}>{index + 1}</text>{/if}
      </g>
    {/each}
  </svg>
  <figcaption class="muted">
    The roll on which it is <b class="gold">won</b> or <b class="bad">lost</b>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    overflow: hidden;
    font-size: 0.85rem;
  }
  svg {
    display: block;
  }
  .won {
    fill: var(--gold-fill);
  }
  .lost {
    fill: light-dark(#c9483a, #b8564a);
  }
  .base {
    fill: var(--line);
  }
  text {
    fill: var(--muted);
    text-anchor: middle;
  }
</style>
