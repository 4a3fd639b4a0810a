<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { EditionFacts } from '#shared/edition';
  import type { RunningChallenge } from '#shared/views';
  import { counted, shortTrait } from '#shared/words';
  import Tally from '../../ui/Tally.svelte';
  import Verdict from '../../ui/Verdict.svelte';
  import { act, ask } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import { keyOf } from '../keys.ts';
  import { mirror } from '../mirror.svelte.ts';

  import { ui } from '../ui.svelte.ts';
  import Adjuster from './Adjuster.svelte';
  import Approaches from './Approaches.svelte';
  import Hands from './Hands.svelte';
  import Lanes from './Lanes.svelte';
  import Outlook from './Outlook.svelte';
  import { rulesWords, timeSpent } from './wording.ts';

  interface Props {
    challenge: RunningChallenge;
    facts: EditionFacts;
  }
  const { challenge, facts }: Props = $props();
  const { id, title, tally, goal, status, lanes, round, next, all, result } = $derived(challenge);
  const { style, course } = $derived(challenge.facts);
  const isLive = $derived(status === 'running' && !tally.ending);

  let ending = $state(false);
  let open = $state(false);

  function setUp({ sides: [side] }: NonNullable<RunningChallenge['next']>['request']): void {
    const by = side && 'id' in side.who ? [side.who.id] : [];
    void composer.start(
      { on: 'trait', by, trait: side?.trait ?? '' },
      { on: 'field', set: { challenge: id } },
    );
  }
</script>

<div class={['card stack', { secret: challenge.secret }]} role="group" aria-label={title}>
  <div class="row head">
    <button class="bare name" aria-expanded={open} onclick={() => (open = !open)}>
      <ChevronDown size={15} /><span class="title clipped">{title}</span>
    </button>
    <div class="grow tally">
      {#if lanes.length === 0}<Tally
          {style}
          {goal}
          failureLimit={course === 'open' ? challenge.failureLimit : null}
          progress={tally.progress}
          failures={tally.failures}
        />{/if}
    </div>
    {#if style === 'track' && lanes.length === 0}<b>{tally.progress} / {goal}</b>{/if}
    {#if round && !tally.ending}<span class="muted">round {round} of {challenge.rounds}</span>{/if}
    {#if isLive && challenge.rollLimit !== null && lanes.length === 0 && (course === 'opposed' || course === 'open')}<span
        class="muted"
      >
        roll {tally.rolls + 1} of {challenge.rollLimit}
      </span>{/if}
    {#if course === 'open' && tally.rolls > 0 && challenge.timePerRoll}<span class="muted">
        {timeSpent(challenge)}
      </span>{/if}
    {#if isLive}<Outlook {challenge} />{/if}
    {#if challenge.pending > 0}<span class="violet-text">{challenge.pending} pending</span>{/if}
    {#if result}
      <Verdict
        verdict={tally.ending === 'won' || tally.ending === 'tied' ? 'success' : 'failure'}
        neutral={tally.ending === 'tied'}
        words={result}
      />
      <button class="small" onclick={() => act('challenges.clear', id)}>Clear</button>
      <button class="small" onclick={() => ask('challenges.start', id)}>Run again</button>
    {:else if status === 'paused'}
      <button class="small" onclick={() => ask('challenges.start', id)}>Resume</button>
    {/if}
  </div>
  {#if lanes.length > 0}<Lanes {challenge} />{/if}
  {#if challenge.hands.length > 0}<Hands {challenge} />{/if}
  {#if !next && challenge.due.length > 0}<p class="muted small">
      Yet to roll: {challenge.due.join(', ')}
    </p>{/if}
  {#if isLive && (next || round || challenge.stranded.length > 0)}
    <div class="row wrap controls">
      {#if next}<button
          class="small"
          title={keyOf('nextRoll')}
          onclick={() => act('rolls.test', next.request)}
        >
          <span class="clipped">Next: <b>{next.name}</b>, {shortTrait(next.trait)}</span>
        </button>
        <button class="small bare muted" onclick={() => setUp(next.request)}>With real dice…</button>{/if}
      {#if all}<button class="small" title={keyOf('rollForAll')} onclick={() => act('rolls.test', all)}>
          Roll for all
        </button>{/if}
      {#each challenge.stranded as one (one.id)}<button
          class="small"
          title="They cannot roll, and it cannot end without them"
          onclick={() => act('challenges.withdraw', { id, ids: [one.id] })}
        >
          {one.name} withdraws
        </button>{/each}
      {#if round && !mirror.table?.fight}<button
          class={['small', { primary: !next }]}
          title={keyOf('nextTurn')}
          onclick={() => act('challenges.nextRound', id)}
        >
          {round === challenge.rounds ? 'Time is up' : 'Next round'}
        </button>{/if}
    </div>
  {/if}
  {#if challenge.stakes && (open || tally.ending)}<p class="violet-text small">{challenge.stakes}</p>{/if}
  {#if open}
    {#if challenge.notes}<p class="violet-text small">{challenge.notes}</p>{/if}
    <p class="muted small">
      {[challenge.secret && 'Secret', rulesWords(challenge, facts), timeSpent(challenge)]
        .filter(Boolean)
        .join(' · ')}
      {#if challenge.pending > 0}<span class="violet-text">
          · {counted(challenge.pending, 'secret roll')} pending
        </span>{/if}
    </p>

    {#if isLive}<Approaches {challenge} {facts} />{/if}
    <div class="row wrap controls">
      {#if ending && !tally.ending}
        {#each [['won', 'Win it'], ['lost', 'Lose it'], ['abandoned', 'Abandon']] as const as [how, text] (how)}
          <button
            class="small"
            onclick={async () => (ending = !(await act('challenges.end', { id, ending: how })))}
          >
            {text}
          </button>
        {/each}
        <button class="small bare muted" onclick={() => (ending = false)}>Go on</button>
      {:else if !tally.ending}
        {#if status === 'running'}
          <button class="small" onclick={() => act('challenges.pause', id)}>Pause</button>
        {/if}
        <button class="small" onclick={() => (ending = true)}>End…</button>
        <button class="small" onclick={() => ui.openChallenge(id)}>Edit</button>
        {#if challenge.adjustable}<Adjuster {challenge} />{/if}
      {/if}
    </div>{/if}
</div>

<style>
  .card {
    gap: 0.2rem;
    padding: 0.25rem 0.6rem 0.25rem 0.3rem;
  }
  .card > :global(:not(.head)) {
    margin-left: 0.5rem;
  }
  .head {
    flex-wrap: wrap;
    gap: 0 0.6rem;
    white-space: nowrap;
  }
  .name {
    max-width: 45%;
    font-size: 1.07rem;
  }
  .name[aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }
  .tally {
    flex-basis: 12rem;
    font-size: 0.87rem;
  }
  @container (width > 36rem) {
    .tally :global(div.marks) {
      grid-template-columns: minmax(2rem, 3fr) auto minmax(1.5rem, 2fr) auto;
    }
  }
  p.small {
    font-size: 0.87rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .controls button {
    max-width: 100%;
  }
  .controls {
    gap: 0.3rem;
  }
</style>
