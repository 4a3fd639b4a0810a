<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import type { EditAt } from '../props.ts';

  interface Props {
    limit: number | null;
    edit: EditAt;
  }
  const { limit, edit }: Props = $props();

  const RULES = [
    { value: true, text: 'Lost on failure' },
    { value: false, text: 'Only time passes' },
  ];
</script>

<div class="row wrap">
  <Choice
    label="What a failure does"
    options={RULES}
    value={limit !== null}
    onchange={(loses) => edit(['failureLimit'], loses ? (limit ?? 1) : null)}
  />
  {#if limit !== null}
    <span class="muted">at failure number</span>
    <NumberField
      boxed
      label="Failures that lose it"
      value={limit}
      onsave={(value) => edit(['failureLimit'], value)}
    />
  {/if}
</div>
