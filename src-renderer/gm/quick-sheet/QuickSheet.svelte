<script lang="ts">
  import type { TableView } from '#shared/views';
  import { namesWords } from '#shared/words';
  import { act, ask } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import { live } from '../live.svelte.ts';
  import { ui } from '../ui.svelte.ts';
  import Abilities from './Abilities.svelte';
  import Belongings from './Belongings.svelte';
  import Deeds from './Deeds.svelte';

  interface Props {
    table: TableView;
    ids: number[];
  }
  const { table, ids }: Props = $props();

  /** The same people are asked for once, however often the Table changes. */
  const key = $derived(ids.join());
  const answer = live(['characters'], () => {
    const by = key ? key.split(',').map(Number) : [];
    return by.length > 0
      ? ask('characters.quickSheet', by).then((sheet) => sheet && { ...sheet, by })
      : undefined;
  });
  /** The buttons act for whoever is drawn, and never for someone whose sheet has yet to arrive. */
  const by = $derived(answer.value?.by ?? []);
  const people = $derived(table.present.filter(({ id }) => by.includes(id)));
  const first = $derived(people.find(({ vitals }) => !vitals.out) ?? people[0]);
  const isParty = $derived(people.length > 1 && !first?.group);
  const name = $derived.by(() => {
    if (!isParty) return people.length > 1 ? first?.group?.name : first?.name;
    const isWhole = table.present.every((one) => (one.kind === 'pc') === people.includes(one));
    return isWhole ? 'The party' : namesWords(people.map((one) => one.name));
  });

  const draft = $derived(composer.view?.draft);
  const isTheirs = $derived(Boolean(draft?.rollers.some((id) => by.includes(id))));
  const chosenTrait = $derived.by(() => {
    if (by.some((id) => id === draft?.opponent?.who)) return draft?.opponent?.trait;
    return isTheirs && !answer.value?.items.some((item) => item.name === draft?.item)
      ? draft?.trait
      : undefined;
  });

  function pickOther({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    void composer.click({ on: 'trait', by, trait: select.value });
    select.value = '';
  }
</script>

<section class="quick" aria-label="Quick sheet" {@attach (sheet) => void (key && sheet.scrollTo(0, 0))}>
  {#if answer.value && first}
    {const { figures, traits, otherTraits, items, features, gear, holdings, notes } = $derived(answer.value)}
    <div class="row head">
      <h2 class="title clipped grow">{name}</h2>
      {#if !isParty}<button
          class="small bare muted"
          aria-label="Show {name} on the TV"
          title="Show on the TV"
          onclick={() => act('stage.show', { kind: 'portrait', id: first.id })}
        >
          Show
        </button>
        <button class="small bare muted" onclick={() => ui.openSheet(first.id)}> Edit the sheet </button>{/if}
    </div>
    <div class="card stack">
      {#if figures.length > 0}
        <p class="row wrap figures">
          {#each figures.filter(({ value }) => value !== 0) as { name, value, working } (name)}
            <span title={working}><span class="muted">{name}</span> <b>{value}</b></span>
          {/each}
        </p>
      {/if}
      {#each traits as row, index (index)}
        <div
          class={['traits', index === 0 ? 'main' : 'row wrap']}
          {@attach index === 0 && ui.focusWhenWanted('quickSheet')}
        >
          {#each row as { trait, label, value } (trait)}
            <button
              class="small"
              aria-pressed={trait === chosenTrait}
              title={trait}
              onclick={() => composer.click({ on: 'trait', by, trait })}
            >
              <span class="clipped">{label}</span> <b>{value}</b>
            </button>
          {/each}
          {#if index > 0}
            <select class="small" aria-label="Other trait" onchange={pickOther}>
              <option value="">Other…</option>
              {#each otherTraits as trait (trait)}<option>{trait}</option>{/each}
            </select>
          {/if}
        </div>
      {/each}
      {#if items.length > 0}
        <div class="items">
          {#each items as { action, name: item, details } (`${action} ${item}`)}
            {const ammunition = $derived(first.ammunition.find((one) => one.name === item))}
            <button
              class="small"
              aria-pressed={isTheirs && draft?.action === action && draft.item === item}
              title={details}
              onclick={() => composer.click({ on: 'action', by, action, item })}
            >
              <b class="clipped">{item}</b>
              <span class="clipped details">
                {ammunition
                  ? details.replace(/Shots \d+$/, `${ammunition.left}/${ammunition.most}`)
                  : details}
              </span>
            </button>
          {/each}
        </div>
      {/if}
      <Deeds
        {table}
        {people}
        {isParty}
        items={items.map((item) => item.name)}
        chosen={isTheirs ? draft?.action : null}
      />
      {#key key}<Abilities {features} />{/key}
      {#if isParty}<button
          class="small gives"
          onclick={() => (ui.dialog = { name: 'rewards', afterSession: false })}
        >
          Give rewards…
        </button>{:else if people.length === 1}<Belongings id={first.id} {gear} {holdings} />{/if}
      {#if notes}<p class="card secret violet-text notes">{notes}</p>{/if}
    </div>
  {:else if ids.length === 0}
    <p class="muted">Whoever is acting, or is clicked in the roster, has their sheet here.</p>
  {/if}
</section>

<style>
  .quick {
    position: relative;
    margin-right: -10px;
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-bottom: 0.2rem;
    background: var(--page);
  }
  h2 {
    color: var(--gold);
    font-size: 1.15rem;
  }
  .stack {
    gap: 0.4rem;
    padding: 0.5rem 0.6rem 0.6rem;
  }
  .figures {
    justify-content: space-between;
    gap: 0 0.6rem;
    padding: 0 0.2rem;
    font-size: 0.87rem;
  }
  .traits,
  .items {
    gap: 3px;
  }
  .main {
    display: flex;
    flex-wrap: wrap;
  }
  .main button {
    flex: 1 1 auto;
    min-width: 30%;
  }
  button {
    justify-content: space-between;
    gap: 0.3em;
    max-width: 100%;
    padding-inline: 0.45em;
  }
  .traits button {
    font-weight: 400;
  }
  .items {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .items b {
    flex: none;
    max-width: 70%;
  }
  [aria-pressed='false'] .details {
    color: var(--muted);
  }
  .details {
    font-weight: 400;
  }
  .gives {
    align-self: start;
  }

  .notes {
    padding: 0.4rem 0.6rem;
    font-size: 0.87rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
