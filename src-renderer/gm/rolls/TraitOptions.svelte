<script lang="ts">
  import type { CharacterView } from '#shared/views';

  interface Props {
    traits: CharacterView['traits'] | undefined;
    /** Offered even if neither list has it. */
    chosen: string | null;
  }
  const { traits = { own: [], other: [] }, chosen }: Props = $props();
</script>

{#if chosen !== null && ![...traits.own, ...traits.other].includes(chosen)}<option value={chosen}>
    {chosen || 'Choose…'}
  </option>{/if}
{#each [['On the sheet', traits.own], ['Not on the sheet', traits.other]] as const as [label, names] (label)}
  <optgroup {label}>
    {#each names as name (name)}<option value={name}>{name}</option>{/each}
  </optgroup>
{/each}
