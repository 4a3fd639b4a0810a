<script lang="ts">
  import { untrack } from 'svelte';
  import type { TestInput } from '#shared/requests';
  import type { Visibility } from '#shared/roll';
  import type { TableView } from '#shared/views';
  import { signed } from '#shared/words';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { act, ask, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui, type RollStart } from '../ui.svelte.ts';
  import Ladder from './Ladder.svelte';
  import RollFooter from './RollFooter.svelte';
  import { numberOf, PURPOSE, sideDraft, sideInput } from './side-draft.ts';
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
    const action =
      purpose &&
      `${purpose.kind}:${'weapon' in purpose ? purpose.weapon : 'spell' in purpose ? purpose.spell : table.facts.recoverableCondition}`;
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
  /** For another's roll, or for a group. */
  let manner = $state<number | 'group' | null>(null);
  let without = $state<string[]>([]);
  let faces = $state<string[]>([]);
  let visibility = $state<Visibility | null>(null);
  let tn = $state('');
  let rateOfFire = $state('');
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

  const purpose = $derived.by((): TestInput['purpose'] => {
    if (typeof side.who !== 'number') return null;
    const [, kind, name = ''] = PURPOSE.exec(side.action) ?? [];
    if (kind === 'recover') return { kind };
    if (kind === 'attack') return { kind, weapon: name, target, rateOfFire: numberOf(rateOfFire) };
    if (kind === 'cast') return { kind, spell: name };
    return manner === null
      ? null
      : manner === 'group'
        ? { kind: manner }
        : { kind: 'support', target: manner };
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
    {#if form !== 'party' && shown?.standing.length}
      <div class="row wrap">
        {#each shown.standing as { name, value }, index (index)}
          <Check
            label="{signed(value)} {name}"
            checked={!without.includes(name)}
            onchange={(on) => (without = on ? without.filter((other) => other !== name) : [...without, name])}
          />
        {/each}
      </div>
    {/if}

    {#if purpose?.kind === 'attack'}
      <div class="row">
        <label class="labelled grow">
          <span>Target</span>
          <select bind:value={target}>
            {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        {#if facts.hasRateOfFire}<label class="labelled short">
            <span>Rate of Fire</span><input bind:value={rateOfFire} placeholder="Full" />
          </label>{/if}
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
      {#if facts.hasSupport && form === 'single' && typeof side.who === 'number' && !PURPOSE.test(side.action)}
        <label class="labelled grow">
          <span>Rolled</span>
          <select bind:value={manner}>
            <option value={null}>Alone</option>
            <option value="group">For a group of Extras</option>
            {#each others.filter(({ inScene }) => inScene) as { id, name } (id)}<option value={id}>
                To support {name}
              </option>{/each}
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
