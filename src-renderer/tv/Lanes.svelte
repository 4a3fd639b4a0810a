<script lang="ts">
  import type { PublicChallenge, PublicRoll } from '#shared/frame';
  import { ENDING_WORDS, numeral } from '#shared/words';
  import Dice from '../ui/Dice.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import Tally from '../ui/Tally.svelte';
  import Verdict from '../ui/Verdict.svelte';

  interface Props {
    challenge: PublicChallenge;
    /** A roll for all, each part of which is shown in its roller's lane. */
    roll: PublicRoll | null;
    specialDie: string;
  }
  const { challenge, roll, specialDie }: Props = $props();
  const { title, tally, ending, result } = $derived(challenge);

  const COLUMN = 6;
  const lanes = $derived(challenge.lanes.slice(0, 2 * COLUMN));
  const isCrowded = $derived(lanes.length > COLUMN);
  const failing = $derived((tally?.failureLimit ?? 0) > 1);
</script>

<article aria-label={title}>
  <div class="head">
    <h2 class="clipped">{title}</h2>
    {#if challenge.lanes.length > lanes.length}<span>
        and {challenge.lanes.length - lanes.length} more
      </span>{/if}
    {#if ending}<b class="clipped witnessed">{result ?? ENDING_WORDS[ending]}</b>{/if}
  </div>
  <ul class={{ crowded: isCrowded, many: lanes.length > 4 }}>
    {#each lanes as { who, members, score, ending: own }, place (place)}
      {const side = $derived(roll?.sides.find((one) => members.includes(one.who?.name ?? '')))}
      <li class={own} aria-label={who.name}>
        <span class="who">
          {#if !isCrowded}<Portrait {who} />{/if}<span
            class={members.length > 1 && !isCrowded ? 'team' : 'clipped'}
          >
            {who.name}
          </span>
        </span>
        <div>
          {#if score && tally}<Tally style="track" {...score} goal={tally.goal} failureLimit={null} />{/if}
        </div>
        <span class="thrown lands">
          {#if side?.result && !isCrowded}<Dice dice={side.result.dice} {specialDie} folded />{/if}
          {#if side?.verdict}<Verdict
              verdict={side.verdict}
              neutral={!side.friendly}
              words={side.result ? numeral(side.result.total) : ''}
            />{/if}
        </span>
        <span class="end">
          {#if own}
            <Verdict
              verdict={own === 'lost' ? 'failure' : 'success'}
              neutral={own === 'tied'}
              words={ENDING_WORDS[own]}
            />
          {:else if score && tally}
            <b>{score.progress} / {tally.goal}</b>
            {#if failing && score.failures > 0}<Verdict
                verdict="failure"
                words={String(score.failures)}
              />{/if}
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</article>

<style>
  article {
    display: grid;
    gap: calc(0.8 * var(--u));
  }
  .head {
    display: flex;
    align-items: baseline;
    gap: 1em;
  }
  h2,
  .head b {
    font: 600 calc(5.2 * var(--u)) / 1.2 var(--name-font);
  }
  h2 {
    flex: 1 1 40%;
    color: var(--gold);
  }
  ul {
    --portrait: calc((6 + 4 * var(--room)) * var(--u));
    --die: calc((5.6 + 1.6 * var(--room)) * var(--u));
    display: grid;
    grid-template-columns: fit-content(36%) minmax(0, 1fr) auto auto;
    gap: calc((0.6 + 1.4 * var(--room)) * var(--u)) calc(2 * var(--u));
    font-size: calc((3.8 + 1.2 * var(--room)) * var(--u));
    white-space: nowrap;
  }
  .many {
    --portrait: calc((6 + 1.6 * var(--room)) * var(--u));
  }
  .crowded {
    grid-template-columns: repeat(2, fit-content(19%) minmax(0, 1fr) auto auto);
    font-size: calc(3.3 * var(--u));
  }
  li {
    display: grid;
    grid-column: span 4;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .who,
  .thrown,
  .end {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
  .who {
    min-width: 0;
    font-family: var(--name-font);
    font-weight: 600;
  }
  .team {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: 0.8em;
    line-height: 1.1;
    white-space: normal;
  }
  .crowded li:nth-child(even) .who {
    padding-left: 1.2em;
  }
  .thrown:not(:empty) + .end {
    padding-left: 0.5em;
  }
  .thrown {
    justify-content: space-between;
  }
  .end {
    justify-content: end;
  }
  .lost {
    --gold-fill: #8a4a42;
  }
</style>
