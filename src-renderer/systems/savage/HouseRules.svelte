<script lang="ts">
  import Check from '../../ui/Check.svelte';
  import type { HouseRulesProps } from '../props.ts';
  import Switches from './Switches.svelte';

  const { settings, facts, edit }: HouseRulesProps = $props();
</script>

<h3 class="heading">New Tests of Traits</h3>
<Switches rules={settings} {edit} />
{#if facts.bennyOnSnakeEyes}
  <h3 class="heading">Bennies</h3>
  <Check
    label="No Benny on snake eyes"
    checked={settings.noBennyOnSnakeEyes}
    onchange={(value) => edit(['noBennyOnSnakeEyes'], value)}
  />
{/if}
