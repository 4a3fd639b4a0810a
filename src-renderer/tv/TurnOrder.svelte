<script lang="ts">
  import { pictureUrl } from '#shared/pictures';
  import type { PublicOrder } from '#shared/frame';
  import PlayingCard from '../ui/PlayingCard.svelte';
  import Portrait from '../ui/Portrait.svelte';

  interface Props {
    order: PublicOrder;
  }
  const { order }: Props = $props();

  const PER_ROW = 5;
  const MOST_TURNS = 10;
  /** A longer order moves along with the turn, and keeps the one before it in view. */
  const turns = $derived.by(() => {
    const current = order.turns.findIndex((turn) => turn.current);
    const first = Math.max(0, Math.min(current - 1, order.turns.length - MOST_TURNS));
    return order.turns.slice(first, first + MOST_TURNS);
  });
  const unseen = $derived(order.turns.length - turns.length);
</script>

<section aria-label="Turn order">
  <h2>
    Round {order.round}{#if unseen > 0}<small>+{unseen} more</small>{/if}
  </h2>
  <ol style:--columns={turns.length > PER_ROW ? Math.ceil(turns.length / 2) : turns.length}>
    {#each turns as { who, card, current, onHold }, index (index)}
      <li aria-current={current}>
        {#if onHold}
          <span class="hold">Hold</span>
        {:else if card}
          <PlayingCard {card} />
        {:else}
          <Portrait name={who.name} picture={pictureUrl(who.portrait)} />
        {/if}
        <span class="clipped">{who.name}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: calc(2.4 * var(--u));
  }
  h2 {
    color: var(--gold);
    font-size: calc(3.4 * var(--u));
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: calc(3.05 * var(--u));
    font-weight: 400;
  }
  ol {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, calc(44 * var(--u))));
    gap: calc(0.8 * var(--u));
  }
  li {
    --portrait: calc(5.9 * var(--u));
    display: flex;
    align-items: center;
    gap: calc(1 * var(--u));
    height: calc(6.5 * var(--u));
    padding: 0 calc(0.8 * var(--u));
    border-radius: calc(1.4 * var(--u));
    background: #2a2d3b;
  }
  li > .clipped {
    font-family: var(--name-font);
    font-weight: 600;
  }
  [aria-current='true'] {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
  .hold {
    color: var(--gold);
  }
</style>
