<script lang="ts">
  import { untrack } from 'svelte';
  import type { TestInput } from '#shared/requests';
  import type { OptionView, TableView } from '#shared/views';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { act, ask, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui, type RollStart } from '../ui.svelte.ts';
  import Ladder from './Ladder.svelte';
  import OptionChips from './OptionChips.svelte';
  import PeopleTicks from './PeopleTicks.svelte';
  import { afresh, RollDraft } from './roll-draft.svelte.ts';
  import RollFooter from './RollFooter.svelte';
  import { numberOf } from './side-draft.ts';
  import SideFields from './SideFields.svelte';
  import { rollingForm } from './submit.ts';
  import TargetFields from './TargetFields.svelte';

  interface Props {
    table: TableView;
    start: RollStart;
  }
  const { table, start }: Props = $props();
  const { facts } = $derived(table);

  const draft = untrack(() => new RollDraft(() => table, start));
  const { side, action, form, members } = $derived(draft);
  let challenge = $state(untrack(() => start.challenge ?? 'auto'));
  let faces = $state<Record<string, string>>({});
  let tn = $state('');
  let label = $state('');

  const roster = live(['characters'], () => ask('characters.list'));
  const people = $derived([
    ...table.present,
    ...(roster.value ?? []).filter(({ inScene, archived, id }) => (archived ? id === side.who : !inScene)),
  ]);
  const open = $derived(table.running.filter(({ status, tally }) => status === 'running' && !tally.ending));
  const isAimed = $derived(action?.needs.includes('target'));

  /** A casting has no preview until its cost is known, so that option is there from the start. */
  const costOptions = (): OptionView[] =>
    facts.options
      .filter(({ id }) => id === 'cost' && action?.reachesMany)
      .map((one) => ({ ...one, value: 0 }));
  /** From the last preview that was not refused, so that an option that is refused can be turned off. */
  let fitting = $derived(afresh(draft.subject, costOptions));
  const bare = live([], () => call('rolls.previewTest', { ...draft.request, challenge: 'none' }));
  $effect(() => {
    if (bare.value?.ok) fitting = bare.value.value.options;
  });

  const request = $derived<TestInput>({
    ...draft.request,
    tn: numberOf(tn),
    challenge,
    label,
    visibility: draft.visibility,
    faces: draft.hands.map((hand) => faces[hand] ?? '').join(' / '),
  });
  const preview = live([], () => call('rolls.previewTest', request));
  const shown = $derived(preview.value?.ok ? preview.value.value : null);
  const handlers = rollingForm((secret) =>
    act('rolls.test', secret ? { ...request, visibility: 'secret' } : request),
  );
</script>

<Dialog title="Roll a test" width="56rem" onclose={() => ui.closeDialog()}>
  <form class="stack" {...handlers}>
    <SideFields {table} {people} bind:side={draft.side} />
    {#if members.length > 0}
      <PeopleTicks
        label="Who rolls"
        people={members}
        ticked={draft.rollers.map(({ id }) => id)}
        onchange={(ids) => (draft.ticked = ids)}
      />
    {:else if shown?.switchable.length}
      <div class="row wrap">
        {#each shown.switchable as { name, label }, index (index)}
          {const others = $derived(draft.without.filter((other) => other !== name))}
          <Check
            {label}
            checked={!draft.without.includes(name)}
            onchange={(on) => (draft.without = on ? others : [...others, name])}
          />
        {/each}
      </div>
    {/if}

    {#if isAimed || action?.reachesMany}
      <TargetFields
        people={people.filter((one) => !members.includes(one))}
        many={form === 'party' || action?.reachesMany === true}
        bind:targets={draft.targets}
        bind:helped={draft.helped}
      />
    {:else if form !== 'party' && !action}
      <SideFields
        {table}
        people={people.filter(({ id }) => id !== side.who)}
        bind:side={draft.opponent}
        opposing
      />
    {/if}

    <OptionChips {fitting} changed={draft.options} onchange={(options) => (draft.options = options)} />

    {#if !isAimed}
      <Ladder
        rungs={shown?.ladder ?? facts.ladder}
        tn={shown?.tn ?? null}
        onpick={(picked) => (tn = tn === String(picked) ? '' : String(picked))}
      />
    {/if}

    <div class="row">
      <label class="labelled short">
        <span>TN</span><input bind:value={tn} placeholder={String(shown?.tn ?? 'None')} />
      </label>
      <label class="labelled grow">
        <span>Label</span><input bind:value={label} placeholder="Shown to the players" />
      </label>
      {#if open.length > 0}
        <label class="labelled grow">
          <span>Counts toward</span>
          <select bind:value={challenge}>
            <option value="auto">Whichever lists it</option>
            {#each open as { id, title } (id)}<option value={id}>{title}</option>{/each}
            <option value="none">No challenge</option>
          </select>
        </label>
      {/if}
      {#if draft.manners.length > 0}
        <label class="labelled grow">
          <span>Rolled</span>
          <select bind:value={draft.manner}>
            <option value="">Alone</option>
            {#each draft.manners as { kind, title } (kind)}<option value={kind}>{title}</option>{/each}
          </select>
        </label>
      {/if}
    </div>

    <div class="faces">
      {#each draft.hands as name, index (name)}
        <label class="labelled">
          <span class="clipped">{name}</span>
          <input
            bind:value={faces[name]}
            placeholder={draft.hands.length > 3 ? 'Real dice' : facts.facesHint}
            title={facts.facesHint}
            data-first={index === 0 && (start.purpose ?? start.trait) ? '' : undefined}
          />
        </label>
      {/each}
    </div>
    <RollFooter
      preview={preview.value}
      begun={Boolean(side.action || side.rating)}
      bind:visibility={draft.visibility}
    />
  </form>
</Dialog>

<style>
  form {
    gap: 0.7rem;
  }
  .short {
    width: 5.5rem;
  }
  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.4rem, 1fr));
    gap: 0.45rem;
  }
</style>
