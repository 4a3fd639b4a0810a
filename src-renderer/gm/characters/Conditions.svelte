<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { EditionFacts } from '#shared/edition';
  import type { CharacterSummary } from '#shared/views';
  import { signed } from '#shared/words';
  import AddField from '../../ui/AddField.svelte';
  import { act } from '../api.ts';
  import { ui } from '../ui.svelte.ts';

  interface Props {
    character: CharacterSummary;
    facts: EditionFacts;
    adding: boolean;
    onadded?: () => void;
  }
  const { character, facts, adding, onadded }: Props = $props();
  const { id, conditions, resources, prompts } = $derived(character);
  const { strain, out } = $derived(character.vitals);

  /** "Prone 2" lasts two rounds. */
  async function add(text: string): Promise<boolean> {
    const [, name = '', rounds] = /^(.*?)(?: (\d+))?$/.exec(text) ?? [];
    const added = await act('characters.addCondition', { id, name, rounds: rounds ? Number(rounds) : null });
    if (added) onadded?.();
    return added;
  }
</script>

<div class="row wrap">
  {#if out}<b class="bad">Out</b>{/if}
  {#if strain?.level}
    <button
      class="small chip bad"
      aria-label="Remove a level of {strain.name}"
      onclick={() => act('characters.removeCondition', { id, name: strain.name })}
    >
      {strain.name}
      {strain.level}<X size={12} />
    </button>
  {/if}
  {#each conditions as { name, rounds } (name)}
    <button
      class="small chip bad"
      aria-label="Remove {name}"
      onclick={() => act('characters.removeCondition', { id, name })}
    >
      <span class="clipped">{name}{rounds ? ` · ${rounds}` : ''}</span><X size={12} />
    </button>
    {#each out ? [] : prompts.filter(({ condition }) => condition === name) as { action, label, instead } (action)}
      <button
        class="small"
        onclick={() =>
          (ui.dialog = { name: 'roll', start: { who: id, purpose: { kind: action, item: name } } })}
      >
        {label}
      </button>
      {#if instead}
        <button
          class="small"
          title={instead.meaning}
          onclick={() => act('characters.payInstead', { id, action })}
        >
          {instead.label}
        </button>
      {/if}
    {/each}
  {/each}
  {#each resources.filter(({ style, value }) => style === 'bonus' && value !== 0) as { field, name, value } (field)}
    <button
      class="small chip gold"
      aria-label="Remove {name}"
      onclick={() => act('resources.set', { resource: field, id, value: 0 })}
    >
      {name}
      {signed(value)}<X size={12} />
    </button>
  {/each}
  {#if adding}
    <div class="adding" {@attach (element) => void (onadded && element.querySelector('input')?.focus())}>
      <AddField
        label="Add a condition"
        placeholder="Add a condition: Prone 2"
        suggestions={[...facts.conditions, ...(strain?.levels ?? [])]}
        onadd={add}
      />
    </div>
  {/if}
</div>

<style>
  .row {
    gap: 0.25rem;
  }
  .chip {
    max-width: 100%;
    border-color: transparent;
    border-radius: 12px;
    background: var(--raised);
  }
  .adding {
    flex: 1 1 11rem;
    max-width: 15rem;
  }
</style>
