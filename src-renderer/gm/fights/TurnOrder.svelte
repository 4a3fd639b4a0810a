<script lang="ts">
  import type { EditionFacts } from '#shared/edition';
  import type { FightView } from '#shared/views';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import { act } from '../api.ts';
  import { keyOf } from '../keys.ts';
  import { startAttack } from '../rolls/attack.ts';
  import TurnDuties from './TurnDuties.svelte';
  import TurnTools from './TurnTools.svelte';

  interface Props {
    fight: FightView;
    facts: EditionFacts;
  }
  const { fight, facts }: Props = $props();

  /** The turn whose tools are open, if not the current one's. */
  let picked = $state<string | null>(null);
</script>

<div class="card stack" role="group" aria-label="Turn order">
  <div class="row">
    <h3 class="title grow">Round {fight.round}</h3>
    <button class="small" aria-label="End the fight" onclick={() => act('fights.end')}>End</button>
    <button class="small primary" title={keyOf('nextTurn')} onclick={() => act('fights.next')}>
      Next turn
    </button>
  </div>
  <ol>
    {#each fight.turns as turn, index (turn.key)}
      {const { key, name, members, draw, current, onHold, hidden, up } = $derived(turn)}
      {const out = $derived(up === 0)}
      {const character = $derived(members[0] ?? 0)}
      <li aria-current={current} class={{ out: out && !current }}>
        <div class="row">
          <span class="draw">
            {#if draw.card}<PlayingCard card={draw.card} />{:else}<b>{draw.total ?? '–'}</b>{/if}
          </span>
          <button
            class={['bare grow name', { 'violet-text': hidden }]}
            aria-expanded={picked === key}
            title="Initiative, order and Hold"
            onclick={() => (picked = picked === key ? null : key)}
          >
            <span class="clipped">{name}{members.length > 1 ? ` ×${up || members.length}` : ''}</span>
          </button>
          {#if out}
            <span class="muted">Out</span>
          {:else if current}
            <button class="small" onclick={() => act('fights.hold', character)}>Hold</button>
            <button class="small" onclick={() => startAttack(members)}>Attack</button>
          {:else if onHold}
            <span class="gold">On Hold</span>
            <button class="small" onclick={() => act('fights.act', character)}>Act</button>
          {/if}
        </div>
        <TurnDuties {turn} />
        {#if picked === key}<TurnTools
            {turn}
            {facts}
            first={index === 0}
            last={index === fight.turns.length - 1}
          />{/if}
      </li>
    {/each}
  </ol>
  {#if fight.remark}<p class="muted left">{fight.remark}</p>{/if}
</div>

<style>
  .card {
    gap: 0.4rem;
    padding: 0.7rem 0.8rem;
  }
  h3 {
    font-size: 1.25rem;
  }
  li {
    margin: 0 -0.35rem;
    padding: 1px 0.35rem;
    border-radius: 7px;
  }
  li .row {
    gap: 0.3rem;
  }
  [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--gold-fill);
  }
  [aria-current='true'] .name {
    font-weight: 600;
  }
  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }
  .draw {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.5rem;
    font-size: 0.9rem;
  }
  .name {
    justify-content: start;
  }
  .left {
    font-size: 0.87rem;
  }
</style>
