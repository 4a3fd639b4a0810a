<script lang="ts">
  import type { PublicRoll, PublicSide } from '#shared/frame';
  import { contestWords, dotted, publicBand } from '#shared/paper';
  import { numeral, sharedTrait, signed, withoutNumber } from '#shared/words';
  import Dice from '../ui/Dice.svelte';
  import Boon from './Boon.svelte';
  import Remarks from './Remarks.svelte';
  import Verdict from '../ui/Verdict.svelte';

  // A roll by several, where something else shares the screen.

  interface Props {
    roll: PublicRoll;
    specialDie: string;
    /** Whoever is choosing from a price list, which leaves room for the least. */
    buyer?: PublicSide;
    room?: number;
  }
  const { roll, specialDie, buyer, room = buyer ? 8 : 6 }: Props = $props();

  const trait = $derived(sharedTrait(roll.sides.map((side) => side.trait)));
  const isByOne = $derived(new Set(roll.sides.map(({ who }) => who?.name)).size === 1);
  const band = $derived(isByOne ? roll.sides[0]?.who?.name : !roll.ofParty && publicBand(roll));
  const heading = $derived(contestWords(roll) ?? (dotted([band, trait]) || 'The party'));
  /** Of too many, the successes come first. */
  const shown = $derived.by(() => {
    const ranked = roll.sides.toSorted(
      (a, b) =>
        Number(b === buyer) - Number(a === buyer) ||
        Number(b.verdict === 'success') - Number(a.verdict === 'success'),
    );
    return roll.sides.filter((side) => ranked.indexOf(side) < room);
  });
  const successes = $derived(roll.sides.filter(({ verdict }) => verdict === 'success').length);

  const LETTERS_IN_A_ROW = 19;

  /** The heading names the group, so where room is short a member goes by number. */
  function nameBefore(name: string, target = ''): string {
    const number = name.slice(withoutNumber(name).length).trim();
    const isLong = target !== '' && `${name} at ${target}`.length > LETTERS_IN_A_ROW;
    return isLong && number && heading.includes(withoutNumber(name)) ? `#${number}` : name;
  }
</script>

<div>
  <h1 class={{ long: heading.length > 20 }}>{heading}</h1>
  <Remarks roll={roll.sides.some(({ target }) => target) ? { ...roll, targets: [] } : roll} />
</div>
<ul>
  {#each shown as side, index (index)}
    {const { who, target, friendly, result, verdict } = $derived(side)}
    <li class={{ buyer: side === buyer }}>
      <div class="who">
        <span class="clipped">
          {#if !isByOne || !target}<span class="name">
              {nameBefore(who?.name ?? '', target)}
            </span>&nbsp;{/if}{#if target}at {target}{/if}
        </span>
        {#if !buyer && result?.bought}
          <span class="extra clipped">{result.bought.join(', ')}</span>
        {:else if !buyer && result?.boon}
          <span class="extra"><Boon boon={result.boon} /></span>
        {/if}
      </div>
      {#if buyer && side !== buyer && result?.boon}<span class="extra">✦{result.boon.count}</span>{/if}

      {#if result}
        <Dice dice={result.dice} {specialDie} folded />
        {#if !buyer}<span class="modifier">{result.modifier ? signed(result.modifier) : ''}</span>{/if}
        <b class={['lands', { judged: buyer }]}>
          {#if verdict && buyer}<Verdict
              neutral={!friendly}
              {verdict}
              words={numeral(result.total)}
            />{:else}{numeral(result.total)}{/if}
        </b>
      {/if}
      {#if verdict && !(buyer && result)}
        <span class={['verdict-of lands', { word: roll.attacks }]}>
          <Verdict
            neutral={!friendly}
            {verdict}
            attacks={roll.attacks}
            words={roll.attacks && verdict !== 'snake-eyes' ? undefined : ''}
          />
        </span>
      {/if}
    </li>
  {/each}
</ul>
{#if shown.length < roll.sides.length}<p>
    and {roll.sides.length - shown.length} more
    {#if roll.sides.some(({ verdict }) => verdict)}· {successes} of {roll.sides.length}
      {roll.attacks ? 'hit' : 'succeed'}{/if}
  </p>{/if}

<style>
  h1 {
    font: 600 calc((4 + 2 * var(--room)) * var(--u)) / 1.2 var(--name-font);
    overflow-wrap: anywhere;
  }
  .long {
    font-size: calc((3.4 + 1 * var(--room)) * var(--u));
  }
  li {
    --die: calc((4.4 + 2.2 * var(--room)) * var(--u));
    display: flex;
    align-items: center;
    gap: calc(1.4 * var(--u));
    padding: calc((0.2 + 0.8 * var(--room)) * var(--u)) calc(1.2 * var(--u));
    border-radius: calc(1.1 * var(--u));
    font-size: calc((3.1 + 1 * var(--room)) * var(--u));
    white-space: nowrap;
  }
  /* Pips stay readable at a size at which numerals would not. */
  li:not(:has(:global(.dragon))) {
    --die: calc(7 * var(--u));
    padding-block: calc(0.6 * var(--room) * var(--u));
  }
  /* A band leads the eye from a name to its dice. */
  li:nth-child(odd):not(.buyer) {
    background: #ffffff0a;
  }
  li > :global(*) {
    flex: none;
  }
  li > .who {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.15;

    color: var(--muted);
    text-align: left;
  }
  .name {
    color: var(--text);
    font-family: var(--name-font);
    font-weight: 600;
  }
  .extra {
    color: var(--gold);
    font-size: calc(3.05 * var(--u));
  }
  .modifier {
    min-width: 2.2ch;
    color: var(--muted);
  }
  b {
    min-width: 2.2ch;
    font-size: 1.2em;
    text-align: right;
  }
  .judged {
    min-width: 4ch;
  }
  /* Set apart, or "2 ✕ Miss" reads as two misses. */
  .word {
    margin-left: 1.6ch;

    width: 5.6ch;
    text-align: left;
  }
  .buyer {
    background: #2a2d3b;
  }
  .buyer .name {
    color: var(--gold);
  }
  p {
    color: var(--muted);
  }
</style>
