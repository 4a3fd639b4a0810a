<script lang="ts">
  import type { SavageHouseRules } from '#shared/systems/savage/play';
  import Check from '../../ui/Check.svelte';
  import type { HouseRulesProps } from '../props.ts';
  import Switches from './Switches.svelte';

  const { settings, facts, edit }: HouseRulesProps<SavageHouseRules> = $props();
</script>

<h3 class="heading">New Tests of Traits</h3>
<Switches rules={settings.houseRules} {edit} />
<h3 class="heading">Wounds</h3>
<Check
  label="Wound Cap: one hit does at most 4 wounds"
  checked={settings.houseRules.woundCap}
  onchange={(value) => edit(['houseRules', 'woundCap'], value)}
/>
{#if !facts.unusedFields.includes('noBennyOnSnakeEyes')}
  <h3 class="heading">Bennies</h3>
  <Check
    label="No Benny on snake eyes"
    checked={settings.houseRules.noBennyOnSnakeEyes}
    onchange={(value) => edit(['houseRules', 'noBennyOnSnakeEyes'], value)}
  />
{/if}
