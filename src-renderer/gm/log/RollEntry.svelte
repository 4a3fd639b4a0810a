<script lang="ts">
  import { resultWords } from '#shared/event-words';
  import { countingCheck, isAttack, rollersOf, shareOf, targetsOf, type RollRecord } from '#shared/roll';
  import type { EntryView, TableView } from '#shared/views';
  import { signed, damageEffectWords, modifierWords, VISIBILITY_WORDS, winnerWords } from '#shared/words';
  import { act } from '../api.ts';
  import { ui } from '../ui.svelte.ts';
  import FollowUps from './FollowUps.svelte';
  import Harms from './Harms.svelte';
  import PriceList from './PriceList.svelte';
  import RollHeading from './RollHeading.svelte';
  import ThrowRow from './ThrowRow.svelte';
  import { contestReason, purchasesWords } from './wording.ts';

  interface Props {
    entry: EntryView;
    record: RollRecord;
    table: TableView;
    latest: boolean;
    time: string;
  }
  const { entry, record, table, latest, time }: Props = $props();
  const { id, struck, rerolled, visibility, harms } = $derived(entry);
  const { specialDie } = $derived(table.facts);

  let expanded = $state(false);
  const counts = $derived(!struck && !rerolled);
  const tn = $derived(record.tn === null ? '' : `TN ${record.tn}`);
  const targets = $derived(targetsOf(record));
  /** Rollers who share out several targets each have their own, with its TN. */
  const sharedOut = $derived(record.kind === 'test' && record.form === 'party' && targets.length > 1);
  const amended = $derived(entry.revisions.some(({ what }) => what === 'amended'));
  const revealed = $derived(
    visibility !== 'secret' && entry.revisions.some(({ what }) => what === 'revealed'),
  );

  const held = $derived(counts && table.held && (entry.shown ?? 0) > table.held.after);
  /** In a fight, a hit keeps its buttons until its damage has been dealt with. */
  const heroesWin = $derived.by(() => {
    if (record.kind !== 'test' || typeof record.contest?.winner !== 'number') return false;
    const kinds = record.sides.map(
      ({ actor }) => table.present.find(({ id }) => id === actor.id)?.kind ?? 'foe',
    );
    const areFoes = kinds.map((kind) => kind === 'foe');
    return areFoes[0] === areFoes[1] ? record.contest.winner === 0 : !areFoes[record.contest.winner];
  });
  const unfinished = $derived(table.fight && entry.offers.some(({ urgency }) => urgency === 'due'));

  const toward = $derived.by(() => {
    if (record.kind !== 'test' || !record.toward) return null;
    const { title, steps } = record.toward;
    // Of several, those after the one who ends it do not count, so a sum could mislead.
    const gain = steps.length === 1 ? (steps[0]?.progress ?? 0) : 0;
    return { title, step: entry.pending ? 'pending' : gain !== 0 && counts ? signed(gain) : '' };
  });
</script>

<div class="row head">
  <p class="what grow" title={time}>
    <RollHeading {record} words={entry.words} tn={sharedOut ? '' : tn} />
    {#if record.label}<i>“{record.label}”</i>{/if}
  </p>
  {#if counts}
    <span class="row on-hover tools">
      <button class="small" onclick={() => (ui.dialog = { name: 'amend', entry })}>Amend</button>
      <button class="small" onclick={() => act('log.strike', { entry: id })}>Strike</button>
      <button
        class="icon"
        aria-label="More"
        title="More"
        aria-expanded={expanded}
        onclick={() => (expanded = !expanded)}
      >
        <!-- Text, because an icon took a sixth of the time that an entry takes to draw. -->
        <b>···</b>
      </button>
    </span>
  {:else if struck === 'struck'}
    <button class="small on-hover" onclick={() => act('log.restore', { entry: id })}>Restore</button>
  {/if}
  <span class="row tags">
    {#if toward}<span class="gold clipped">{toward.title}</span> <span class="gold">{toward.step}</span>{/if}
    {#if held}<span class="violet-text">Held</span>{/if}
    {#if amended}<span class="muted">Amended</span>{/if}
    {#if revealed}<span class="muted">Revealed</span>{/if}
    {#if !counts}<span class="muted">
        {struck === 'undone' ? 'Undone' : struck ? 'Struck' : 'Rerolled'}
      </span>{/if}
    {#if visibility !== 'public'}<span class="violet-text">{VISIBILITY_WORDS[visibility]}</span>{/if}
    {#if visibility === 'secret' && counts}<button
        class="small"
        onclick={() => act('log.reveal', { entry: id })}
      >
        Reveal
      </button>{/if}
  </span>
</div>

{#if counts && entry.exposes}<p class="violet-text exposes">
    Reveal would show {entry.exposes}, though hidden.
  </p>{/if}

{#if record.kind === 'dice'}
  <ThrowRow
    thrown={record}
    {specialDie}
    working={[
      record.damage && record.notation !== String(record.outcome.total) && record.notation,
      ...(record.damage?.effects ?? []).map((effect) => `with ${damageEffectWords(effect)}`),
      record.damage?.halved && 'halved',
      record.damage?.ap && `AP ${record.damage.ap}`,
      tn,
    ]}
  />
  {#if record.damage}<Harms damage={record.damage} {harms} reminders={entry.reminders} />{/if}
{:else}
  {#each record.sides as side, index (index)}
    {const [target] = $derived(sharedOut ? shareOf(targets, index, record.sides.length) : [])}
    {const ownTn = $derived(side.tn ?? (target || record.form === 'single' ? record.tn : null))}
    <ThrowRow
      thrown={side}
      attacks={isAttack(record)}
      {specialDie}
      name={record.form === 'single' ? '' : side.actor.name}
      working={[
        target && `at ${target.name}`,
        modifierWords(countingCheck(side).modifiers),
        ownTn !== null && `TN ${ownTn}`,
      ]}
      opposed={record.form === 'opposed'}
      showsDegree={!record.toward && !record.purpose}
    />
  {/each}
  {#if record.contest}
    {const names = $derived(record.sides.map(({ actor }) => actor.name))}
    <p class="row foot">
      <span class="muted grow">{contestReason(record, record.contest, specialDie)}</span>
      <b class={heroesWin ? 'good' : 'bad'}>{winnerWords(record.contest.winner, names)}</b>
    </p>
  {/if}
  {#if record.purchases.length > 0}
    <p class="gold foot">
      {purchasesWords(record)}
    </p>
  {/if}
{/if}
{#if counts && entry.lapsed}
  <p class="bad foot effect">No effect since a correction: {entry.lapsed}</p>
{:else if counts && entry.results.length > 0}
  <p class="muted foot effect">{entry.results.map((result) => resultWords(result)).join(' · ')}</p>
{/if}

{#if counts && (latest || expanded || unfinished)}
  {#each entry.priceLists as list (list.side)}
    {const rollers = $derived(rollersOf(record))}
    <PriceList entry={id} {list} buyer={rollers.length > 1 ? (rollers[list.side]?.name ?? '') : ''} />
  {/each}
  <FollowUps {entry} {table} all={expanded} />
{/if}

<style>
  .head {
    position: relative;
    align-items: start;
    line-height: 24px;
  }
  .tools {
    gap: 0.3rem;
  }
  .tags {
    max-width: 40%;
    white-space: nowrap;
  }
  .foot {
    margin-top: 0.25rem;
  }
  .effect {
    text-align: right;
  }
  /* Where there is no room beside the heading, the tools lie across the card's upper edge. */
  @container (width < 34rem) {
    .tools {
      position: absolute;
      top: -1.6rem;
      right: 0;
      border-radius: 7px;
      background: var(--card);
    }
  }
  .exposes {
    font-size: 0.87rem;
    text-align: right;
  }
</style>
