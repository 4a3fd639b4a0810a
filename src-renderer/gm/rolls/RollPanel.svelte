<script lang="ts">
  import { untrack } from 'svelte';
  import type { TestInput } from '#shared/requests';
  import type { Visibility } from '#shared/roll';
  import type { TableView } from '#shared/views';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { act, ask, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui, type RollStart } from '../ui.svelte.ts';
  import Ladder from './Ladder.svelte';
  import RollFooter from './RollFooter.svelte';
  import { actionIn, actionKey, numberOf, sideDraft, sideInput } from './side-draft.ts';
  import SideFields from './SideFields.svelte';
  import { rollingForm } from './submit.ts';

  interface Props {
    table: TableView;
    start: RollStart;
  }
  const { table, start }: Props = $props();
  const { facts } = $derived(table);

  const first = untrack(() => {
    const { purpose, trait } = start;
    const who = start.who ?? table.present[0]?.id ?? 'stand-in';
    const kind = table.present.find(({ id }) => id === who)?.kind;
    const action = purpose && actionKey(purpose.kind, purpose.item);
    const target = table.present.find((other) => other.kind !== kind && !other.hidden && !other.vitals.out);
    return {
      side: sideDraft(who, action ?? trait),
      target: target?.id ?? 0,
      challenge: start.challenge ?? 'auto',
    };
  });
  let side = $state(first.side);
  let opponent = $state(sideDraft(null));
  let target = $state(first.target);
  let challenge = $state(first.challenge);
  /** An action that is rolled with the chosen trait. */
  let mannerText = $state('');
  let without = $state<string[]>([]);
  let faces = $state<string[]>([]);
  let visibility = $state<Visibility | null>(null);
  let tn = $state('');
  let options = $state<Record<string, string>>({});
  let label = $state('');

  const roster = live(['characters'], () => ask('characters.list'));
  const people = $derived([
    ...table.present,
    ...(roster.value ?? []).filter(({ inScene, archived, id }) => (archived ? id === side.who : !inScene)),
  ]);
  const others = $derived(people.filter(({ id }) => id !== side.who));
  const members = $derived(
    table.present.filter(({ kind, hidden }) => kind === 'pc' && (!hidden || visibility === 'secret')),
  );
  const open = $derived(table.running.filter(({ status, tally }) => status === 'running' && !tally.ending));

  const chosen = $derived(typeof side.who === 'number' ? actionIn(side.action) : null);
  const action = $derived(facts.actions.find(({ kind }) => kind === chosen?.kind));
  const manners = $derived(
    facts.actions
      .filter(({ needs }) => needs.includes('trait'))
      .flatMap(({ kind, title, needs }): { kind: string; target: number | null; text: string }[] =>
        needs.includes('target')
          ? others
              .filter(({ inScene }) => inScene)
              .map(({ id, name }) => ({ kind, target: id, text: `${title} ${name}` }))
          : [{ kind, target: null, text: title }],
      ),
  );
  const purpose = $derived.by((): TestInput['purpose'] => {
    if (typeof side.who !== 'number') return null;
    if (!chosen || !action) return manners.find(({ text }) => text === mannerText) ?? null;
    const typed = action.options.map(({ id }) => [id, numberOf(options[id] ?? '')]);
    return {
      ...chosen,
      target: action.needs.includes('target') ? target : null,
      options: Object.fromEntries(typed.filter(([, value]) => value !== undefined)),
    };
  });
  const form = $derived(
    side.who === 'party' ? 'party' : opponent.who !== null && !purpose ? 'opposed' : 'single',
  );
  const rollers = $derived(
    {
      party: members.map(({ name }) => `${name}’s dice`),
      opposed: ['Real dice', 'Opponent’s real dice'],
      single: ['Real dice'],
    }[form],
  );

  const request = $derived<TestInput>({
    form,
    sides:
      form === 'party'
        ? members.map(({ id }) => sideInput(side, id))
        : [
            { ...sideInput(side), without: [...without] },
            ...(form === 'opposed' ? [sideInput(opponent)] : []),
          ],
    purpose,
    tn: numberOf(tn),
    challenge,
    label,
    visibility,
    faces: rollers.map((_, index) => faces[index] ?? '').join(' / '),
  });
  const preview = live([], () => call('rolls.previewTest', request));
  const shown = $derived(preview.value?.ok ? preview.value.value : null);
  const handlers = rollingForm((secret) =>
    act('rolls.test', secret ? { ...request, visibility: 'secret' } : request),
  );
</script>

<Dialog title="Roll a test" width="50rem" onclose={() => ui.closeDialog()}>
  <form class="stack" {...handlers}>
    <SideFields {table} {people} bind:side />
    {#if form !== 'party' && shown?.switchable.length}
      <div class="row wrap">
        {#each shown.switchable as { name, label }, index (index)}
          <Check
            {label}
            checked={!without.includes(name)}
            onchange={(on) => (without = on ? without.filter((other) => other !== name) : [...without, name])}
          />
        {/each}
      </div>
    {/if}

    {#if action?.needs.includes('target')}
      <div class="row">
        <label class="labelled grow">
          <span>Target</span>
          <select bind:value={target}>
            {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        {#each action.options as { id, name, usual } (id)}
          <label class="labelled short">
            <span>{name}</span><input bind:value={options[id]} placeholder={usual} />
          </label>
        {/each}
      </div>
    {:else if form !== 'party' && !purpose}
      <SideFields {table} people={others} bind:side={opponent} opposing />
    {/if}

    <Ladder
      rungs={shown?.ladder ?? facts.ladder}
      tn={shown?.tn ?? null}
      onpick={(picked) => (tn = tn === String(picked) ? '' : String(picked))}
    />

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
      {#if manners.length > 0 && form === 'single' && typeof side.who === 'number' && !chosen}
        <label class="labelled grow">
          <span>Rolled</span>
          <select bind:value={mannerText}>
            <option value="">Alone</option>
            {#each manners as { text } (text)}<option>{text}</option>{/each}
          </select>
        </label>
      {/if}
    </div>

    <div class="faces">
      {#each rollers as name, index (index)}
        <label class="labelled">
          <span class="clipped">{name}</span>
          <input
            bind:value={faces[index]}
            placeholder={facts.facesHint}
            data-first={index === 0 && first.side.action ? '' : undefined}
          />
        </label>
      {/each}
    </div>
    <RollFooter preview={preview.value} begun={Boolean(side.action || side.rating)} bind:visibility />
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
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 0.45rem;
  }
</style>
