<script lang="ts">
  import type { SavageSheet } from '#shared/savage/sheet';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import type { BylineProps } from '../props.ts';

  const { sheet, edit }: BylineProps<SavageSheet> = $props();

  const STANDINGS = [
    { value: true, text: 'Wild Card' },
    { value: false, text: 'Extra' },
  ];
</script>

<Choice
  small
  label="Wild Card or Extra"
  options={STANDINGS}
  value={sheet.wildCard}
  onchange={(value) => edit(['wildCard'], value)}
/>
<Field label="Rank" placeholder="Rank" value={sheet.rank} onsave={(value) => edit(['rank'], value)} />
