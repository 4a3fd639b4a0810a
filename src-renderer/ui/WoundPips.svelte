<script lang="ts">
  import type { Vitals } from '#shared/character';
  import Pips from './Pips.svelte';

  interface Props {
    label: string;
    vitals: Vitals;
    onchange: (value: number) => void;
  }
  const { label, vitals, onchange }: Props = $props();
  const { value, max } = $derived(vitals.gauge);
</script>

<!-- The count stops at what can be borne. The last pip is the wound that is one too many. -->
<Pips {label} value={vitals.down ? max : value} {max} {onchange} />
