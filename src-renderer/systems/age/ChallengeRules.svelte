<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import type { ChallengeRulesProps } from '../props.ts';
  import FailureRule from './FailureRule.svelte';

  const { challenge, edit }: ChallengeRulesProps = $props();
</script>

<div class="row">
  <label class="labelled grow">
    <span>Threshold</span><NumberField
      boxed
      label="Threshold"
      value={challenge.goal}
      onsave={(value) => edit(['goal'], value)}
    />
  </label>
  <label class="labelled grow">
    <span>Limit on rolls</span>
    <NumberField
      boxed
      label="Limit on rolls"
      placeholder="None"
      value={challenge.rollLimit}
      onsave={(value) => edit(['rollLimit'], value)}
    />
  </label>
  <label class="labelled grow">
    <span>Time a roll</span>
    <Field
      boxed
      label="Time a roll"
      placeholder="None"
      value={challenge.timePerRoll}
      onsave={(value) => edit(['timePerRoll'], value)}
    />
  </label>
</div>
<FailureRule limit={challenge.failureLimit} {edit} />
