<script lang="ts">
  import type { CharacterView } from '#shared/views';

  interface Props {
    traits: CharacterView['traits'];
  }
  const { traits }: Props = $props();
</script>

<datalist id="traits">
  {#each [...traits.own, ...traits.other] as trait (trait)}<option value={trait}></option>{/each}
</datalist>
