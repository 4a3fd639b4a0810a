<script lang="ts">
  import Portrait from '../../ui/Portrait.svelte';
  import { live } from '../live.svelte.ts';
  import { pictureById } from '../pictures.ts';

  interface Props {
    character: { name: string; portrait: string | null };
  }
  const { character }: Props = $props();

  const id = $derived(character.portrait);
  const picture = live([], () => (id ? pictureById(id) : undefined));
</script>

<Portrait name={character.name} picture={picture.value ?? null} />
