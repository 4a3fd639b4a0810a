<script lang="ts">
  import type { SavageSheet } from '#shared/systems/savage/sheet';
  import Field from '../../ui/Field.svelte';
  import WildCardChoice from '../../ui/WildCardChoice.svelte';
  import type { BylineProps } from '../props.ts';

  const { sheet, edit }: BylineProps<SavageSheet> = $props();
</script>

<WildCardChoice value={sheet.wildCard} onchange={(value) => edit(['wildCard'], value)} />
<Field label="Rank" placeholder="Rank" value={sheet.rank} onsave={(value) => edit(['rank'], value)} />
