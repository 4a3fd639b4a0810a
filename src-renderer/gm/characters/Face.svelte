<script lang="ts">
  import { pictureUrl } from '#shared/pictures';
  import Portrait from '../../ui/Portrait.svelte';

  interface Props {
    character: { name: string; portrait: string | null };
  }
  const { character }: Props = $props();
</script>

<Portrait name={character.name} picture={pictureUrl(character.portrait)} />
