<script lang="ts">
  import type { CharacterSummary, TableView } from '#shared/views';
  import { ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { groupsIn, membersOf } from './bands.ts';
  import { actionIn, actionKey, type SideDraft } from './side-draft.ts';
  import Stepper from './Stepper.svelte';
  import TraitOptions from './TraitOptions.svelte';

  interface Props {
    table: TableView;
    people: CharacterSummary[];
    side: SideDraft;
    opposing?: boolean;
  }
  let { table, people, side = $bindable(), opposing = false }: Props = $props();

  const members = $derived(membersOf(table, side.who));
  const sheet = live(['characters'], () => {
    const id = members[0]?.id ?? side.who;
    return typeof id === 'number' ? ask('characters.get', id) : undefined;
  });
  /** What can be rolled besides a trait, under headings. */
  const purposes = $derived.by(() => {
    if (opposing) return [];
    const prompts = members.length > 0 ? members.flatMap((one) => one.prompts) : (sheet.value?.prompts ?? []);
    // The heroes have no weapons in common.
    const items = side.who === 'party' ? {} : (sheet.value?.items ?? {});
    const offered = table.facts.actions
      .filter(({ together }) => together || members.length === 0)
      .flatMap(({ kind, title, needs, personal }) => {
        const due = prompts.find(({ action }) => action === kind);
        const names = due ? [due.condition] : (items[kind] ?? []);
        const isPlain = !personal && needs.every((need) => need === 'target');
        return isPlain
          ? { heading: 'Other rolls', text: title, key: actionKey(kind, '') }
          : names.map((text) => ({ heading: title, text, key: actionKey(kind, text) }));
      });
    return [...Map.groupBy(offered, ({ heading }) => heading)];
  });
</script>

<div class="row">
  <label class="labelled grow">
    <span>{opposing ? 'Opponent' : 'Who'}</span>
    <select bind:value={side.who} data-first={!opposing && !side.action ? '' : undefined}>
      {#if opposing}<option value={null}>Nobody</option>{/if}
      {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      {#if !opposing}
        <option value="party">The whole party</option>
        {#each groupsIn(table) as { band, name } (band)}<option value={band}>The group: {name}</option>{/each}
      {/if}
      <option value="stand-in">Someone with no sheet</option>
    </select>
  </label>
  {#if side.who === 'stand-in'}
    <label class="labelled grow"><span>Name</span><input bind:value={side.name} /></label>
    <label class="labelled rating">
      <span>Rating</span><input bind:value={side.rating} placeholder="like {table.facts.ratingExample}" />
    </label>
  {:else if side.who !== null}
    <label class="labelled grow">
      <span>{opposing ? 'Opponent’s trait' : 'Trait'}</span>
      <select bind:value={side.action}>
        <TraitOptions traits={sheet.value?.traits} chosen={actionIn(side.action) ? '' : side.action} />
        {#each purposes as [label, choices] (label)}
          <optgroup {label}>
            {#each choices as { key, text }, index (index)}<option value={key}>{text}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
  {/if}
  {#if side.who !== null}<Stepper
      label={opposing ? 'Opponent’s modifier' : 'Modifier'}
      bind:text={side.modifier}
    />{/if}
</div>

<style>
  .rating {
    width: 4.5rem;
  }
</style>
