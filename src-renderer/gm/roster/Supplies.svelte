<script lang="ts">
  import type { CharacterSummary } from '#shared/views';
  import NumberField from '../../ui/NumberField.svelte';
  import { act } from '../api.ts';

  interface Props {
    character: CharacterSummary;
  }
  const { character }: Props = $props();

  const stores = $derived(character.resources.filter(({ style, most }) => style === 'gauge' && most !== 0));
  const ammunition = $derived(character.ammunition.filter(({ left, most }) => left < most));
</script>

{#if stores.length + ammunition.length > 0}
  <p class="row wrap muted">
    {#each stores as { field, name, value, most } (field)}
      <span class="row store">
        <span class="name">{name}</span><NumberField
          label="{name} of {character.name}"
          {value}
          onmove={(amount) => act('resources.give', { resource: field, ids: [character.id], amount })}
          onsave={(typed) =>
            act('resources.set', { resource: field, id: character.id, value: typed as number })}
        />{#if most}<span class="most">/{most}</span>{/if}
      </span>
    {/each}
    {#each ammunition as { name, left, most, loading, reload } (name)}
      <span class="row" title="Shots left">
        <span class="clipped">{name}</span>
        <span><span class={left > 0 ? 'left' : 'bad'}>{left}</span>/{most}</span>
        {#if loading > 0}<span>· reload {loading} of {reload}</span>{/if}
      </span>
    {/each}
  </p>
{/if}

<style>
  p {
    gap: 0 0.6rem;
    padding: 0 0.35rem;
    font-size: 0.87rem;
  }
  span.row {
    gap: 0.3rem;
  }
  span.store {
    gap: 0;
  }
  .name::first-letter {
    text-transform: uppercase;
  }
  .left,
  .store :global(input) {
    color: var(--text);
  }
  .most {
    margin-left: -0.35em;
  }
</style>
