<script lang="ts">
  import type { Visibility } from '#shared/roll';
  import Dialog from '../../ui/Dialog.svelte';
  import Die from '../../ui/Die.svelte';
  import { act, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui } from '../ui.svelte.ts';
  import FacesAndLabel from './FacesAndLabel.svelte';
  import RollFooter from './RollFooter.svelte';
  import { numberOf } from './side-draft.ts';
  import { rollingForm } from './submit.ts';

  let notation = $state('');
  let tn = $state('');
  let label = $state('');
  let faces = $state('');
  let visibility = $state<Visibility | null>(null);

  const request = $derived({ notation, tn: numberOf(tn), label, faces, visibility });
  const preview = live([], () => (notation.trim() ? call('rolls.previewDice', request) : undefined));
  const handlers = rollingForm((secret) =>
    act('rolls.dice', secret ? { ...request, visibility: 'secret' } : request),
  );

  function add(sides: number): void {
    const [, before, count] = new RegExp(`^(.*\\+|)(\\d*)d${sides}$`).exec(notation) ?? [];
    notation =
      before === undefined
        ? [notation, `d${sides}`].filter(Boolean).join('+')
        : `${before}${Number(count || 1) + 1}d${sides}`;
  }
</script>

<Dialog title="Roll free dice" onclose={() => ui.closeDialog()}>
  <form class="stack" {...handlers}>
    <div class="row dice">
      {#each [4, 6, 8, 10, 12, 20, 100] as sides (sides)}
        <button type="button" class="bare" data-counts aria-label="Add a d{sides}" onclick={() => add(sides)}>
          <Die {sides} face={sides} role="plain" name="d{sides}" />
        </button>
      {/each}
    </div>
    <div class="row">
      <label class="labelled grow">
        <span>Dice</span><input bind:value={notation} placeholder="2d6+3" data-first />
      </label>
      <label class="labelled grow"><span>TN</span><input bind:value={tn} placeholder="None" /></label>
    </div>
    <FacesAndLabel bind:faces bind:label />
    <RollFooter preview={preview.value} begun bind:visibility />
  </form>
</Dialog>

<style>
  .dice {
    --die: 46px;
    justify-content: space-between;
  }
  .dice button {
    padding: 0.5rem;
  }
</style>
