<script lang="ts">
  import type { AgeHouseRules } from '#shared/systems/age/play';
  import NumberField from '../../ui/NumberField.svelte';
  import ItemList from '../ItemList.svelte';
  import type { HouseRulesProps } from '../props.ts';
  import FailureRule from './FailureRule.svelte';

  const { settings, edit }: HouseRulesProps<AgeHouseRules> = $props();

  /** Such as "2", "(2 SP)" or "1+", before the name or after it. Of a range the least is the cost. */
  const COST = /(?:^|[\s:(–-]+)(\d+)(?:\+|[-–]\d+)?(?:\s*SP\b)?(?:\)?$|[\s:.–-]+)/i;

  function addStunt(text: string): Promise<boolean> {
    const [figures = '', cost] = COST.exec(text) ?? [];
    const name = text.replace(figures, '').trim();
    const stunt = cost && name ? { name, cost: Number(cost) } : { name: text };
    return edit(['houseRules', 'stunts'], [...settings.houseRules.stunts, stunt]);
  }
</script>

<h3 class="heading">New advanced tests</h3>
<FailureRule limit={settings.failureLimit} {edit} />
<div>
  <ItemList
    title="Stunts"
    one="a stunt"
    field="stunts"
    items={settings.houseRules.stunts}
    typed={{ example: 'Mighty Blow 2', add: addStunt }}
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
