<script lang="ts">
  import type { Picked } from '#shared/requests';
  import type { PriceList, PriceRow } from '#shared/views';
  import { act } from '../api.ts';
  import Counter from '../rolls/Counter.svelte';
  import { ui } from '../ui.svelte.ts';

  interface Props {
    entry: number;
    list: PriceList;
    /** Whose it is, where the roll has several sides. */
    buyer: string;
  }
  const { entry, list, buyer }: Props = $props();
  const { kind, side, title, boon, left, rows } = $derived(list);

  /** Several lists in one entry would push it off the screen. */
  const listed = $derived(buyer ? rows.filter(({ count, least, most }) => count > 0 || least <= most) : rows);

  /** The row that waits for its target. */
  let aiming = $state<string | null>(null);

  async function pick(picked: Partial<Picked> & { name: string }): Promise<void> {
    if (await act('rolls.followUp', { kind, entry, side, picks: [picked] })) aiming = null;
  }

  function toggle({ name, count, needsTarget, targets }: PriceRow): void {
    if (count > 0) void pick({ name, count: 0 });
    else if (needsTarget && targets.length > 1) aiming = aiming === name ? null : name;
    else void pick({ name, target: targets[0]?.id });
  }

  function writeList(): void {
    ui.priceList = list.title;
    ui.go('settings');
  }
</script>

<div class="row wrap list" role="group" aria-label={buyer ? `${title} of ${buyer}` : title}>
  <span class="heading">
    {buyer ? `${buyer}: ` : ''}{title} · <b class="gold">{left}</b> of {boon.count} left
  </span>
  {#each listed as row (row.name)}
    {const { name, price, meaning, favoured, count, least, most, isRange, targets, target } = $derived(row)}
    <span class="row item">
      <button
        class="small"
        aria-pressed={count > 0}
        disabled={count === 0 && least > most}
        title={meaning}
        onclick={() => toggle(row)}
      >
        {#if favoured}<span class="star" aria-hidden="true">★</span>{/if}
        <span class="clipped">{name} · {price}</span>
      </button>
      {#if isRange && count > 0}
        <Counter
          {name}
          text={String(count)}
          isFull={count >= most}
          onstep={(by) => pick({ name, count: count + by < least ? 0 : count + by })}
        />
      {/if}
    </span>
    {#if aiming === name || (count > 0 && targets.length > 1)}
      <select
        aria-label="Target of {name}"
        value={target}
        onchange={(event) => pick({ name, target: Number(event.currentTarget.value) })}
        {@attach (select) => void (aiming === name && select.focus())}
      >
        {#if target === null}<option value={null} disabled>At whom?</option>{/if}
        {#each targets as one (one.id)}<option value={one.id}>at {one.name}</option>{/each}
      </select>
    {/if}
  {/each}
  {#if list.usual}
    {const path = $derived(list.usual)}
    <button class="small gold" onclick={() => act('settings.write', { path, text: '' })}>
      Add the usual list
    </button>
  {/if}
  {#if rows.length === 0}<button class="small" onclick={writeList}>Write your list</button>{/if}
</div>

<style>
  .list {
    gap: 0.3rem;
    margin-top: 0.55rem;
  }
  .heading {
    flex-basis: 100%;
    margin: 0;
  }
  .item {
    gap: 0.1rem;
  }
  button {
    max-width: 16rem;
  }
  button:not([aria-pressed='true']) .star {
    color: var(--gold);
  }
  select {
    max-width: 11rem;
    min-height: 24px;
    padding-block: 0;
    font-size: 0.87rem;
  }
</style>
