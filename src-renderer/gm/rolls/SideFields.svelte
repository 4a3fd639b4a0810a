<script lang="ts">
  import type { CharacterSummary, TableView } from '#shared/views';
  import { ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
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

  const sheet = live(['characters'], () => {
    const id = side.who === 'party' ? table.present.find(({ kind }) => kind === 'pc')?.id : side.who;
    return typeof id === 'number' ? ask('characters.get', id) : undefined;
  });
  const purposes = $derived.by(() => {
    const character = opposing || side.who === 'party' ? null : sheet.value;
    const groups = table.facts.actions.map(({ kind, title }) => {
      const due = character?.prompts.filter(({ action }) => action === kind) ?? [];
      return {
        kind,
        label: title,
        names: [...(character?.items[kind] ?? []), ...due.map(({ condition }) => condition)],
      };
    });
    return groups.filter(({ names }) => names.length > 0);
  });
</script>

<div class="row">
  <label class="labelled grow">
    <span>{opposing ? 'Opponent' : 'Who'}</span>
    <select bind:value={side.who} data-first={!opposing && !side.action ? '' : undefined}>
      {#if opposing}<option value={null}>Nobody</option>{/if}
      {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      {#if !opposing}<option value="party">The whole party</option>{/if}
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
        {#each purposes as { label, kind, names } (kind)}
          <optgroup {label}>
            {#each names as name, index (index)}<option value={actionKey(kind, name)}>{name}</option>{/each}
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
