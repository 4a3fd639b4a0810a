<script lang="ts">
  import { on } from 'svelte/events';
  import type { EditionFacts } from '#shared/edition';
  import { KIND_WORDS } from '#shared/sides';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import Portrait from '../../ui/Portrait.svelte';
  import { act } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import Figures from './Figures.svelte';
  import Guards from './Guards.svelte';
  import Members from './Members.svelte';
  import type { Seat } from './seats.ts';
  import SeatTools from './SeatTools.svelte';
  import Status from './Status.svelte';
  import TurnDuties from './TurnDuties.svelte';
  import TurnTools from './TurnTools.svelte';

  interface Props {
    seat: Seat;
    facts: EditionFacts;
    shown: number[];
    place: number;
    last: boolean;
  }
  const { seat, facts, shown, place, last }: Props = $props();
  const { name, members, turn } = $derived(seat);

  const ids = $derived(members.map(({ id }) => id));
  const up = $derived(members.filter(({ vitals }) => !vitals.out));
  /** A group shows the figures of a member that nothing is changing, if it has one. */
  const face = $derived(up.find(({ conditions }) => conditions.length === 0) ?? up[0] ?? members[0]);
  const isGroup = $derived(members.length > 1);
  const hidden = $derived(members.every((member) => member.hidden));
  const current = $derived(turn?.current ?? false);
  const picked = $derived(ids.every((id) => shown.includes(id)));
  const aimed = $derived(!isGroup && ids.some((id) => composer.isAimedAt(id)));

  /** The member whose figures are open under the group, and whom its tools then serve. */
  const chosen = $derived(
    isGroup && shown.length === 1 ? members.find(({ id }) => id === shown[0]) : undefined,
  );
  let open = $state(false);

  /** More rows than a laptop's screen holds. Those below get their figures when they come into view. */
  const DRAWN_AT_ONCE = 20;
  let wasInView = $state(false);
  const isDrawn = $derived(wasInView || current || place < DRAWN_AT_ONCE);

  function noteView(row: HTMLElement): () => void {
    return on(row, 'contentvisibilityautostatechange', (event) => {
      wasInView ||= event instanceof ContentVisibilityAutoStateChangeEvent && !event.skipped;
    });
  }

  /** The name is the button for the keyboard, and the rest of the row serves the mouse. */
  function onclick(event: MouseEvent): void {
    const { target } = event;
    if (
      target instanceof Element &&
      target.isConnected &&
      !target.closest('button, input, select, label, .tools')
    )
      void composer.pick(ids, event);
  }
</script>

{#if face}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div
    class={['seat', face.kind, { hidden, picked, aimed, out: up.length === 0 }]}
    role="group"
    aria-label={name}
    aria-current={current}
    {onclick}
    {@attach noteView}
    {@attach (row) => void (current && row.scrollIntoView({ block: 'nearest' }))}
  >
    <div class="row line">
      <button
        class="bare badge"
        aria-label="Tools for {name}"
        aria-expanded={open}
        title="Conditions, side and place"
        onclick={() => (open = !open)}
      >
        {#if turn?.draw.card}
          <PlayingCard card={turn.draw.card} />
        {:else if turn}
          <b>{turn.draw.total ?? '–'}</b>
        {/if}
        <span class={{ portrait: true, spare: turn }}>
          {#if isDrawn}<Portrait who={face} />{/if}
        </span>
      </button>
      <button
        class="bare name"
        title="{name}, {KIND_WORDS[face.kind].toLowerCase()}"
        onclick={(event) => composer.pick(ids, event)}
      >
        <span class="clipped">{name}</span>
      </button>
      {#if face.kind === 'ally'}<span class="muted side">{KIND_WORDS.ally}</span>{/if}
      {#if isGroup}
        <span class="row figures muted">
          {#if up.length === 0}<b class="bad">Out</b>{:else}
            {up.length} of {members.length}
            <Guards
              owner={name}
              guards={face.vitals.guards}
              onsave={(field, value) => act('characters.editAll', { ids, path: ['sheet', field], value })}
            />
          {/if}
        </span>
      {:else if isDrawn}
        <Figures character={face} />
      {/if}
    </div>
    {#if !isGroup}
      {#if isDrawn}<Status character={face} onalias={() => (open = !open)} />{/if}
    {:else if up.length > 0 || shown.some((id) => ids.includes(id))}
      <Members {name} {members} {chosen} acted={turn?.acted ?? []} />
    {/if}
    {#if turn}<TurnDuties {turn} {members} />{/if}
    {#if open}
      <div class="tools">
        {#if turn}<TurnTools {turn} {facts} first={place === 0} {last} />{/if}
        <SeatTools
          name={chosen?.name ?? name}
          members={chosen ? [chosen] : members}
          isOneOfSeveral={Boolean(chosen)}
          {facts}
          onadded={() => (open = false)}
        />
      </div>
    {/if}
  </div>
{/if}

<style>
  .seat {
    --portrait: 24px;
    flex: none;
    padding: 2px 3px 2px 4px;
    border-radius: 8px;
    background: var(--card);
    cursor: pointer;
    content-visibility: auto;
    contain-intrinsic-size: auto 30px;
  }
  .foe {
    box-shadow: inset 3px 0 light-dark(#c9483a, #a8503f);
  }
  .ally {
    box-shadow: inset 3px 0 light-dark(#3f8f62, #4f9a72);
  }
  .picked,
  .seat:hover {
    background: var(--raised);
  }
  .hidden,
  .hidden:is(.picked, :hover) {
    outline: 1px dashed var(--secret-line);
    outline-offset: -1px;
    background: var(--secret-card);
  }
  .seat[aria-current='true'] {
    outline: 1.5px solid var(--gold);
    outline-offset: -1px;
  }
  .seat[aria-current='true']:not(.hidden) {
    background: light-dark(#fbf0d5, #322b1c);
  }
  .seat.aimed {
    outline: 2px solid var(--bad);
    outline-offset: -2px;
  }
  .out:not(.picked, :hover, .hidden, [aria-current='true']) {
    background: none;
    box-shadow: none;
  }
  .out {
    padding-block: 0;
    padding-right: 8px;
  }
  .out .badge {
    filter: grayscale(1);
  }
  .out .name {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  .line {
    gap: 0;
    min-height: 26px;
  }
  .badge {
    flex: none;
    padding: 0 2px;
    font-size: 0.87rem;
  }
  .badge b {
    min-width: 1.9em;
    border: 1px solid var(--line);
    border-radius: 5px;
  }
  .spare {
    display: none;
  }
  .name {
    flex: 0 1 auto;
    font-weight: 600;
  }
  .hidden .name {
    color: var(--secret);
  }
  .side {
    font-size: 0.8rem;
  }
  .figures {
    flex: none;
    gap: 0.3rem;
    margin-left: auto;
    font-size: 0.87rem;
  }
  .tools {
    margin-top: 3px;
    padding: 2px;
    border-top: 1px solid var(--line);
    cursor: auto;
  }
  @container (width < 19rem) {
    .seat:not(.out) .line {
      flex-wrap: wrap;
    }
    .name {
      max-width: calc(100% - 5rem);
    }
  }
  @container (width > 26rem) {
    .seat:not(.out) {
      --portrait: 32px;
      padding: 4px 6px;
    }
    .spare {
      display: block;
    }
  }
</style>
