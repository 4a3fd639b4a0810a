<script lang="ts">
  import type { DiceSource, RollerCurve, Scope } from '#shared/contract/journal';
  import { sum } from '#shared/roll';
  import { counted } from '#shared/words';
  import Choice from '../../ui/Choice.svelte';
  import { ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import BarChart from './BarChart.svelte';
  import CurveCard from './CurveCard.svelte';
  import { averageWords, luckWords } from './luck.ts';
  import LuckChart from './LuckChart.svelte';

  interface Props {
    session: Scope;
  }
  const { session }: Props = $props();

  const SOURCES: { value: DiceSource; text: string }[] = [
    { value: 'all', text: 'All dice' },
    { value: 'app', text: 'App dice' },
    { value: 'real', text: 'Real dice' },
  ];
  const ROLLERS_AT_ONCE = 12;

  const statistics = live(['entries'], () => ask('journal.statistics', session));
  let source = $state<DiceSource>('all');
  let mostRollers = $state(ROLLERS_AT_ONCE);
</script>

{#snippet standout(title: string, tone: string, roller: RollerCurve | null)}
  <div role="group" aria-label={title}>
    <p class="heading">{title}</p>
    {#if roller}
      <p class="title clipped standout {tone}">{roller.name}</p>
      <small class="muted">{averageWords(roller)}: {luckWords(roller)}.</small>
    {:else}
      <p class="muted">Nobody so far.</p>
    {/if}
  </div>
{/snippet}

{#if !statistics.value}
  <p class="muted" role="status">Counting the dice…</p>
{:else if statistics.value.all.everyone.throws + statistics.value.all.faces.length === 0}
  <div class="nothing">
    <h3 class="title standout">No dice thrown yet</h3>
    <p class="muted">After a few rolls you will see here whose dice run hot, and whose cold.</p>
  </div>
{:else}
  {const { rollers, luckiest, unluckiest, faces } = $derived(statistics.value[source])}
  {const charted = $derived(rollers.slice(0, mostRollers))}
  <p class="muted">
    <b class="gold">Bars</b> show what the dice of tests came to before modifiers, and the line what fair dice would
    give. Secret rolls and rerolls count.
  </p>
  <div class="cards wide">
    <CurveCard name="App dice" curve={statistics.value.app.everyone} height={96} />
    <CurveCard name="Real dice" curve={statistics.value.real.everyone} height={96} />
  </div>

  <div class="row wrap section">
    <h3 class="title grow">Who had the luck</h3>
    <Choice label="Which dice" options={SOURCES} value={source} onchange={(value) => (source = value)} />
  </div>
  {#if rollers.length > 0}
    <div class="card luck">
      <div class="stack">
        {@render standout('Luckiest', 'good', luckiest)}
        {@render standout('Unluckiest', 'bad', unluckiest)}
      </div>
      <LuckChart rollers={charted} />
    </div>
    <div class="cards">
      {#each charted as roller (roller)}<CurveCard name={roller.name} curve={roller} />{/each}
    </div>
    {#if rollers.length > mostRollers}
      <button onclick={() => (mostRollers += 2 * ROLLERS_AT_ONCE)}>Show more characters</button>
    {/if}
  {:else}
    <p class="muted">No test was thrown with these dice.</p>
  {/if}

  {#if faces.length > 0}
    <h3 class="title section">Every face, damage and free dice too</h3>
    <div class="cards">
      {#each faces as { sides, bars } (sides)}
        <div class="card stack">
          <p class="row">
            <b class="grow">d{sides}</b>
            <span class="muted">{counted(sum(bars.map(({ seen }) => seen)), 'face')}</span>
          </p>
          <BarChart label="The faces of the d{sides}, beside a fair die" {bars} height={56} />
        </div>
      {/each}
    </div>
  {/if}
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.6rem;
  }
  .wide {
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  }
  .section {
    margin-top: 0.5rem;
  }
  h3 {
    font-size: 1.25rem;
  }
  .luck {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 1.5rem;
  }
  .standout {
    font-size: 1.5rem;
  }
  .good {
    color: var(--good);
  }
  .nothing {
    padding-top: 16vh;
  }
</style>
