<script lang="ts">
  import type { CharacterSummary } from '#shared/views';
  import { act } from '../api.ts';

  interface Props {
    character: CharacterSummary;
    /** The condition that they end, or null for those that end none. */
    ending: string | null;
    onmoved?: () => void;
  }
  const { character, ending, onmoved }: Props = $props();

  async function move(kind: string, item: string): Promise<void> {
    if (await act('characters.move', { ids: [character.id], kind, item })) onmoved?.();
  }
</script>

{#each character.moves.filter(({ condition }) => condition === ending) as { kind, item, label } (label)}
  <button class="small" onclick={() => move(kind, item)}><span class="clipped">{label}</span></button>
{/each}

<style>
  button {
    max-width: 100%;
  }
</style>
