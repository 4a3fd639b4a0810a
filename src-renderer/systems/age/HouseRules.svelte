<script lang="ts">
  import type { AgeHouseRules } from '#shared/systems/age/play';
  import NumberField from '../../ui/NumberField.svelte';
  import ItemList from '../ItemList.svelte';
  import type { HouseRulesProps } from '../props.ts';
  import FailureRule from './FailureRule.svelte';

  const { settings, edit }: HouseRulesProps<AgeHouseRules> = $props();
</script>

<h3 class="heading">New advanced tests</h3>
<FailureRule limit={settings.failureLimit} {edit} />
<div>
  <ItemList
    title="Stunts"
    one="a stunt"
    field="stunts"
    items={settings.houseRules.stunts}
    edit={(path, value) => edit(['houseRules', ...path], value)}
  >
    {#snippet details({ name, cost }, set)}
      <span class="muted">costs</span>
      <NumberField label="Cost of {name}" value={cost} onsave={set('cost')} />
    {/snippet}
  </ItemList>
</div>

<style>
  div {
    margin: 0 -0.9rem -0.5rem;
  }
</style>
