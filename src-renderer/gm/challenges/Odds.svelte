<script lang="ts">
  import type { EditionFacts } from '#shared/edition';
  import type { ChallengeView } from '#shared/views';
  import { percent, shortTrait } from '#shared/words';
  import { act, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import EndingsChart from './EndingsChart.svelte';
  import { sizeWords } from './wording.ts';

  interface Props {
    challenge: ChallengeView;
    facts: EditionFacts;
  }
  const { challenge, facts }: Props = $props();
  const id = $derived(challenge.id);

  const design = live(['challenges', 'characters'], () => call('challenges.design', id));
  const rows = $derived(design.value?.ok ? design.value.value.rows : []);
  const cells = $derived(
    rows.flatMap(({ id: character, name, cells: own }) =>
      own.flatMap((forecast, approach) => (forecast ? { character, name, approach, forecast } : [])),
    ),
  );

  /** The chart and the tuning are for one cell: the party's best, until the GM picks another. */
  let picked = $state.raw<{ character: number; approach: number } | null>(null);
  const cell = $derived(
    cells.find(
      ({ character, approach }) => character === picked?.character && approach === picked.approach,
    ) ?? cells.toSorted((a, b) => b.forecast.chance - a.forecast.chance)[0],
  );
  const trait = $derived(cell && challenge.approaches[cell.approach]?.trait);

  let wish = $state('');
  const tuning = live([], () =>
    cell
      ? call('challenges.tune', { id, character: cell.character, approach: cell.approach, wish })
      : undefined,
  );
  const tuned = $derived(tuning.value?.ok ? tuning.value.value : null);
</script>

<div class="stack">
  <section class="card stack" aria-label="Odds">
    <h3 class="heading">
      Chance of winning, alone and by one approach{facts.challenge.assumption &&
        `, with ${facts.challenge.assumption}`}
    </h3>
    {#if cell && trait}
      <div class="grid">
        <table>
          <thead>
            <tr>
              <td></td>
              {#each challenge.approaches as approach (approach.trait)}<th
                  scope="col"
                  class="muted"
                  title={approach.trait}
                >
                  {shortTrait(approach.trait)}
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as row (row.id)}
              <tr>
                <th scope="row" class="clipped">{row.name}</th>
                {#each row.cells as forecast, approach (approach)}
                  <td>
                    {#if forecast}
                      {const { chance } = $derived(forecast)}
                      <button
                        aria-current={row.id === cell.character && approach === cell.approach}
                        style:--chance="{chance * 100}%"
                        onclick={() => (picked = { character: row.id, approach })}
                      >
                        {percent(chance)}
                      </button>
                    {:else}<span class="bad">Not in this edition</span>{/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p>
        <b>{cell.name}</b> with {trait}:
        {cell.forecast.expectedRolls === null
          ? 'it would never end'
          : `${cell.forecast.expectedRolls.toFixed(1)} rolls on average`}
      </p>
      <EndingsChart endings={cell.forecast.endings} />
    {:else}
      <p class="muted">
        {challenge.approaches.length === 0
          ? 'Add an approach to see the odds.'
          : rows.length > 0
            ? 'This edition has none of these traits. Type others in their place.'
            : 'Nobody takes part yet. Add a hero to see the odds.'}
      </p>
    {/if}
  </section>

  {#if cell && trait}
    <section class="card stack" aria-label="Tuning">
      <div class="row">
        <label class="row grow">
          <span class="heading">Tune it for me</span><input
            class="grow"
            bind:value={wish}
            placeholder="about 2 in 3"
          />
        </label>
        {#each ['1 in 3', '1 in 2', '2 in 3'] as usual (usual)}<button
            class="small"
            onclick={() => (wish = usual)}
          >
            {usual}
          </button>{/each}
      </div>
      {#if tuning.value?.ok === false}<p class="bad">{tuning.value.message}</p>{/if}
      {#if tuned?.options.length}
        <div class="options" role="group" aria-label="Nearest settings">
          {#each tuned.options as option (`${option.goal} ${option.failureLimit} ${option.tn}`)}
            {const { goal, failureLimit, tnShift } = $derived(option)}
            <button
              aria-pressed={tnShift === 0 &&
                goal === challenge.goal &&
                failureLimit === challenge.failureLimit}
              onclick={() => ((picked = cell), act('challenges.resize', { id, goal, failureLimit, tnShift }))}
            >
              <span>TN {option.tn} · {sizeWords(option, facts)}</span><b>{percent(option.chance)}</b>
            </button>
          {/each}
        </div>
        {#if challenge.approaches.length > 1}<p class="muted">
            The other approaches’ TNs move by the same step.
          </p>{/if}
      {/if}
      {#if tuned?.longerIsEasier}<p class="gold">{tuned.longerIsEasier}</p>{/if}
    </section>
  {/if}
</div>

<style>
  .grid {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 3px;
  }
  th {
    max-width: 9rem;
    font-weight: 500;
  }
  th[scope='row'] {
    width: 1%;
    padding-right: 0.7rem;
    text-align: left;
  }
  td {
    padding: 0;
  }
  td button,
  td button:hover:not(:disabled) {
    width: 100%;
    min-height: 27px;
    border-color: transparent;
    background: linear-gradient(90deg, #e8b85c55 var(--chance), var(--raised) 0);
    font-variant-numeric: tabular-nums;
  }
  td button[aria-current='true'] {
    border-color: var(--gold) !important;
    font-weight: 650;
  }
  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
  }
  .options button {
    justify-content: space-between;
  }
</style>
