<script lang="ts">
  import type { HouseRules } from '#shared/challenge';
  import Check from '../../ui/Check.svelte';
  import type { EditAt } from '../props.ts';

  interface Props {
    rules: HouseRules;
    edit: EditAt;
  }
  const { rules, edit }: Props = $props();
</script>

<div class="row wrap">
  <Check
    label="Each raise is one more success"
    checked={rules.raisesCount}
    onchange={(value) => edit(['raisesCount'], value)}
  />
  <Check
    label="Snake eyes is two failures"
    checked={rules.snakeEyesDouble}
    onchange={(value) => edit(['snakeEyesDouble'], value)}
  />
</div>

<style>
  .row {
    gap: 0 1.1rem;
  }
</style>
