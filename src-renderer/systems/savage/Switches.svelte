<script lang="ts">
  import type { ChallengeRules } from '#shared/systems/registry';
  import Check from '../../ui/Check.svelte';
  import type { EditAt } from '../props.ts';

  interface Props {
    rules: ChallengeRules;
    edit: EditAt;
  }
  const { rules, edit }: Props = $props();
</script>

<div class="row wrap">
  <Check
    label="Each raise is one more success"
    checked={rules.raisesCount ?? false}
    onchange={(value) => edit(['houseRules', 'raisesCount'], value)}
  />
  <Check
    label="Snake eyes is two failures"
    checked={rules.snakeEyesDouble ?? false}
    onchange={(value) => edit(['houseRules', 'snakeEyesDouble'], value)}
  />
</div>

<style>
  .row {
    gap: 0 1.1rem;
  }
</style>
