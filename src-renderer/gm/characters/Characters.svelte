<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import fuzzysort from 'fuzzysort';
  import { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import type { CharacterKind } from '#shared/character';
  import { dotted } from '#shared/paper';
  import { KIND_WORDS } from '#shared/sides';
  import type { CharacterListing, TableView } from '#shared/views';
  import AddField from '../../ui/AddField.svelte';
  import Check from '../../ui/Check.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Portrait from '../../ui/Portrait.svelte';
  import { ask } from '../api.ts';
  import ListAndPage from '../ListAndPage.svelte';
  import { live } from '../live.svelte.ts';
  import { runMenuCommand } from '../menu-commands.ts';
  import { ui } from '../ui.svelte.ts';
  import CharacterPage from './CharacterPage.svelte';

  import { KINDS, SHELVES, shelfOf } from './kinds.ts';
  import SceneTick from './SceneTick.svelte';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();

  let search = $state('');
  let showArchived = $state(false);
  let kind = $state<CharacterKind>('pc');

  const all = live(['characters'], () => ask('characters.list'));
  const listed = $derived.by(() => {
    const shelf = (all.value ?? []).filter(({ archived, group }) => archived === showArchived && !group);
    if (search.trim())
      return fuzzysort
        .go(search, shelf, { keys: ['name', 'alias'], limit: shelf.length, threshold: 0 })
        .map(({ obj }) => obj);

    const place = (one: CharacterListing): number => SHELVES.indexOf(shelfOf(one));
    return shelf.sort((a, b) => place(a) - place(b));
  });
  const folded = new SvelteSet<string>();
  /** A search is one list, the best first. Otherwise each shelf has a heading, which folds it away. */
  const rows = $derived.by((): (CharacterListing | { id: string; count: number })[] => {
    if (search.trim()) return listed;
    return [...Map.groupBy(listed, shelfOf)].flatMap(([id, people]) => [
      { id, count: people.length },
      ...(folded.has(id) ? [] : people),
    ]);
  });
  const copies = $derived(
    Map.groupBy(
      table.present.filter(({ group }) => group),
      ({ numbered }) => numbered?.stem,
    ),
  );
  const chosenId = $derived(all.value?.find(({ id }) => id === ui.character)?.id ?? listed[0]?.id);
  const chosen = live(['characters'], () => (chosenId ? ask('characters.get', chosenId) : undefined));

  // Once shown, a sheet stays, even when renaming it moves it in the list.
  $effect(() => {
    if (chosenId) ui.character ??= chosenId;
  });

  async function create(name: string): Promise<boolean> {
    const id = await ask('characters.create', { name, kind });
    if (id) [ui.character, search, showArchived] = [id, '', false];
    return id !== undefined;
  }

  const about = ({ name, kind: own, creature, hidden, alias }: CharacterListing): string =>
    dotted([
      KIND_WORDS[own],
      creature && 'creature',
      hidden && 'hidden',
      alias && `as ${alias}`,
      copies.has(name) && `${copies.get(name)?.length} in the scene`,
    ]);
</script>

<ListAndPage>
  {#snippet list()}
    <div {@attach ui.focusWhenWanted('newCharacter')}>
      <AddField boxed label="New character" onadd={create} />
    </div>
    <Choice
      small
      label="Kind of new character"
      options={KINDS}
      value={kind}
      onchange={(value) => (kind = value)}
    />
    <input
      type="search"
      aria-label="Search characters"
      placeholder="Search"
      bind:value={search}
      oninput={() => (ui.character = null)}
    />
    <div class="grow people">
      <VList data={rows} getKey={({ id }) => id} itemSize={42}>
        {#snippet children(character)}
          {#if 'count' in character}
            {const { id, count } = $derived(character)}
            <h2 class="virtual-row">
              <button
                class="bare heading shelf"
                aria-expanded={!folded.has(id)}
                onclick={() => folded.delete(id) || folded.add(id)}
              >
                <ChevronDown size={14} />{id} · {count}
              </button>
            </h2>
          {:else}
            {const { id, name, archived } = $derived(character)}
            <div class="person virtual-row">
              <button class="item" aria-current={id === chosenId} onclick={() => (ui.character = id)}>
                <Portrait who={character} />
                <span class="grow">
                  <b class="clipped">{name}</b><small class="muted clipped">{about(character)}</small>
                </span>
              </button>
              {#if !archived}<SceneTick {character} />{/if}
            </div>{/if}{/snippet}
      </VList>
    </div>
    <button onclick={() => runMenuCommand('import')}>Import characters…</button>
    {#if showArchived || all.value?.some(({ archived }) => archived)}
      <Check label="Show the archive" checked={showArchived} onchange={(value) => (showArchived = value)} />
    {/if}
  {/snippet}
  {#if chosen.value}
    {#key chosen.value.id}<CharacterPage
        houseRules={table.settings.houseRules}
        character={chosen.value}
        facts={table.facts}
      />{/key}
  {:else if all.value && !chosenId}
    <div class="nothing">
      <h2 class="title">{search ? 'Nobody has that name' : 'No characters yet'}</h2>
      <p class="muted">
        A name is all that a new character needs. Type one on the left, and fill in the sheet as you play.
      </p>
    </div>
  {/if}
</ListAndPage>

<style>
  .people {
    --portrait: 30px;
    min-height: 0;
  }
  h2 {
    display: flex;
    padding-top: 0.3rem;
  }
  .shelf {
    font-size: 0.87rem;
    font-weight: 600;
  }
  .shelf[aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-right: 4px;
  }
  .person .item {
    flex: 1;
    min-width: 0;
  }
</style>
