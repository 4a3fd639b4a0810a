<script lang="ts">
  import type { TableView } from '#shared/views';
  import { counted } from '#shared/words';
  import { steady } from '../../ui/steady.svelte.ts';
  import { act } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import { keyOf } from '../keys.ts';
  import { runMenuCommand } from '../menu-commands.ts';
  import { ui } from '../ui.svelte.ts';
  import Seat from './Seat.svelte';
  import { seatsOf } from './seats.ts';
  import Tokens from './Tokens.svelte';

  interface Props {
    table: TableView;
    /** Whose quick sheet is open. */
    shown: number[];
  }
  const { table, shown }: Props = $props();
  const { fight, facts, present, pools } = $derived(table);

  const seats = steady(() => seatsOf(table));
  const idsOf = (kind: string): number[] => present.flatMap((one) => (one.kind === kind ? one.id : []));
  const heroes = $derived(idsOf('pc'));
  const foes = $derived(idsOf('foe'));

  function everyoneRolls(): void {
    composer.show(heroes);
    void composer.start({ on: 'party' });
  }
</script>

<section class="roster" aria-label="Roster">
  <div class="row head">
    {#if fight}
      <h2 class="title grow" title={fight.remark}>Round {fight.round}</h2>
      <button class="small" aria-label="End the fight" onclick={() => act('fights.end')}>End</button>
      <button class="small primary" title={keyOf('nextTurn')} onclick={() => act('fights.next')}>
        Next turn
      </button>
    {:else}
      <h2 class="heading grow">At the table</h2>
      {#if foes.length > 1}
        <button
          class="small bare muted"
          aria-label="Clear the scene"
          onclick={() => act('fights.dismiss', foes)}
        >
          Clear
        </button>
      {/if}
      <button class="small" onclick={() => runMenuCommand('fight')}>Start a fight</button>
    {/if}
  </div>

  <div class="seats">
    {#each seats.value as seat, index (seat.key)}
      <Seat {seat} {facts} {shown} place={index} last={index === seats.value.length - 1} />
    {/each}
    {#if heroes.length === 0 && table.absentHeroes > 0}
      <button class="primary" onclick={() => act('fights.addParty')}>
        Bring {counted(table.absentHeroes, 'hero', 'heroes')} to the table
      </button>
    {:else if heroes.length === 0}
      <button onclick={() => runMenuCommand('newCharacter')}>Add a hero</button>
    {/if}
    {#if fight?.remark}<p class="muted remark">{fight.remark}</p>{/if}
  </div>

  <div class="row wrap foot">
    {#if fight?.misjudged}
      <p
        class="row violet-text behind"
        title="A secret roll changes nothing on the TV. The roll itself stays secret."
      >
        <span class="grow">The TV is behind on {fight.misjudged}</span>
        <button class="small" onclick={() => act('fights.catchUp')}>Update the TV</button>
      </p>
    {/if}
    <button class="small" onclick={() => (ui.dialog = { name: 'foes' })}>Add foes</button>
    {#if heroes.length > 0}
      <button class="small" onclick={everyoneRolls}>Everyone rolls</button>
      {#if facts.partyMoves.length > 0}<button class="small" onclick={() => (ui.dialog = { name: 'rest' })}>
          Rest…
        </button>{/if}
    {/if}
    {#each pools as resource (resource.field)}
      <span class="row pool">
        <span class="muted">Pool</span><Tokens {resource} owner="the GM" id={null} />
      </span>
    {/each}
  </div>
</section>

<style>
  .roster {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
    padding-bottom: var(--gutter);
    container-type: inline-size;
  }
  .head,
  .foot {
    gap: 0.3rem;
  }
  h2.title {
    font-size: 1.25rem;
    line-height: 24px;
  }
  /* The scroll bar lies in the gutter, so that the rows keep their width. */
  .seats {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    margin: 0 -10px 0 -2px;
    padding: 2px 0 2px 2px;
    overflow: hidden auto;
    scroll-padding: 4rem;
    scrollbar-gutter: stable;
  }
  .remark {
    padding-left: 0.3rem;
    font-size: 0.8rem;
  }
  .pool {
    gap: 0;
    margin-left: auto;
    font-size: 0.87rem;
  }
  @container (width > 26rem) {
    .seats {
      gap: 5px;
    }
  }

  .behind {
    flex-basis: 100%;
    font-size: 0.87rem;
  }
</style>
