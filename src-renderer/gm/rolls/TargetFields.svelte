<script lang="ts">
  import type { CharacterSummary } from '#shared/views';
  import { ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import PeopleTicks from './PeopleTicks.svelte';
  import TraitOptions from './TraitOptions.svelte';

  interface Props {
    people: CharacterSummary[];
    many: boolean;
    targets: number[];
    /** The target's trait that is helped, or empty for the one that is rolled. Null where none is. */
    helped: string | null;
  }
  let { people, many, targets = $bindable(), helped = $bindable() }: Props = $props();

  const [target] = $derived(targets);
  const sheet = live(['characters'], () =>
    helped !== null && target ? ask('characters.get', target) : undefined,
  );
</script>

{#if many}
  <PeopleTicks
    label="Targets"
    people={people.filter(({ inScene }) => inScene)}
    ticked={targets}
    onchange={(ids) => (targets = ids)}
  />
{:else}
  <div class="row">
    <label class="labelled grow">
      <span>Target</span>
      <select bind:value={() => target, (id) => (targets = id ? [id] : [])}>
        {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if helped !== null}
      <label class="labelled grow">
        <span>Helps with</span>
        <select bind:value={helped}>
          <option value="">The trait that is rolled</option>
          <TraitOptions traits={sheet.value?.traits} chosen={helped || null} />
        </select>
      </label>
    {/if}
  </div>
{/if}
