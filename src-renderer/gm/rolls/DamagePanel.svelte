<script lang="ts">
  import type { ArmorUse, Visibility } from '#shared/roll';
  import type { TableView } from '#shared/views';
  import { SYSTEMS } from '../../systems/registry.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { act, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui } from '../ui.svelte.ts';
  import FacesAndLabel from './FacesAndLabel.svelte';
  import PeopleTicks from './PeopleTicks.svelte';
  import RollFooter from './RollFooter.svelte';
  import { numberOf } from './side-draft.ts';
  import { rollingForm } from './submit.ts';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();

  const EFFECTS = [
    { value: false, text: 'Damage' },
    { value: true, text: 'Healing' },
  ];

  let notation = $state('');
  let heals = $state(false);
  let ap = $state('');
  let armor = $state<ArmorUse>('full');
  let targets = $state.raw<number[]>([]);
  let label = $state('');
  let faces = $state('');
  let visibility = $state<Visibility | null>(null);

  const piercing = $derived(heals ? {} : { ap: numberOf(ap), armor });
  const request = $derived({ notation, heals, ...piercing, targets, label, faces, visibility });
  const preview = live([], () => (notation.trim() ? call('rolls.previewDamage', request) : undefined));
  const handlers = rollingForm((secret) =>
    act('rolls.damage', secret ? { ...request, visibility: 'secret' } : request),
  );
</script>

<Dialog title="Damage or healing" width="40rem" onclose={() => ui.closeDialog()}>
  <form class="stack" {...handlers}>
    <div class="row amount">
      <Choice label="What it does" options={EFFECTS} value={heals} onchange={(value) => (heals = value)} />
      <label class="labelled grow">
        <span>Dice or number</span><input bind:value={notation} placeholder="3d6, or 7" data-first />
      </label>
      {#if SYSTEMS[table.facts.system].hasAp}
        <label class="labelled short">
          <span>AP</span><input bind:value={ap} placeholder="0" disabled={heals} />
        </label>
      {:else}
        <label class="labelled">
          <span>Armor</span>
          <select bind:value={armor} disabled={heals}>
            <option value="full">Counts</option>
            <option value="half">Counts half</option>
            <option value="none">Is ignored</option>
          </select>
        </label>
      {/if}
    </div>
    <PeopleTicks
      label="Targets"
      people={table.present}
      ticked={targets}
      onchange={(ids) => (targets = ids)}
    />
    <FacesAndLabel bind:faces bind:label />
    <RollFooter preview={preview.value} begun={targets.length > 0} bind:visibility />
  </form>
</Dialog>

<style>
  form {
    gap: 0.8rem;
  }
  .amount {
    align-items: end;
  }
  .short {
    width: 4.5rem;
  }
  :disabled {
    opacity: 0.45;
  }
</style>
