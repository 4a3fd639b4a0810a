<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte';
  import type { ChallengeRulesProps } from '../props.ts';
  import Switches from './Switches.svelte';

  const { challenge, edit }: ChallengeRulesProps = $props();
</script>

<div class="row">
  <NumberField boxed label="Successes" value={challenge.goal} onsave={(value) => edit(['goal'], value)} />
  <span class="muted">successes before</span>
  <NumberField
    boxed
    label="Failures"
    value={challenge.failureLimit}
    onsave={(value) => edit(['failureLimit'], value ?? 0)}
  />
  <span class="muted">failures</span>
</div>
<Switches rules={challenge.houseRules} {edit} />
