<script lang="ts">
  import type { Curve } from '#shared/contract/journal';
  import { counted } from '#shared/words';
  import BarChart from './BarChart.svelte';
  import { averageWords } from './luck.ts';

  interface Props {
    name: string;
    curve: Curve;
    height?: number;
  }
  const { name, curve, height }: Props = $props();
</script>

<div class="card stack" role="group" aria-label={name}>
  <div>
    <p class="row">
      <b class="grow clipped">{name}</b> <span class="muted">{counted(curve.throws, 'throw')}</span>
    </p>
    <small class="muted">{curve.throws > 0 ? averageWords(curve) : 'No test was thrown with these.'}</small>
  </div>
  {#if curve.throws > 0}
    <BarChart label="{name}, beside fair dice" bars={curve.bars} openEnded={curve.openEnded} {height} />
  {/if}
</div>
