<script lang="ts">
  import type { Feature } from '#shared/fields';
  import { plusOrNothing } from '#shared/words';
  import Field from '../ui/Field.svelte';
  import { readNumber } from '../ui/numbers.ts';
  import ItemList from './ItemList.svelte';
  import type { EditAt } from './props.ts';

  interface Props {
    title: string;
    one: string;
    field: string;
    items: Feature[];
    suggestions?: string[];
    edit: EditAt;
  }
  const props: Props = $props();

  /** Commas inside brackets belong to the name, as in "Knowledge (Swamps, fens)". */
  const namesIn = (text: string): string[] => text.split(/[,;](?![^(]*\))/).filter((name) => name.trim());
</script>

<ItemList {...props}>
  {#snippet details({ name, note, bonus, traits }, set)}
    <span class="fine note">
      <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
    </span>
    <span class={['fine bonus', { unused: bonus === 0 && traits.length === 0 }]}>
      <Field
        kind="number"
        label="Standing modifier of {name}"
        placeholder="+0"
        value={plusOrNothing(bonus)}
        onsave={(text) => set('bonus')(readNumber(text) ?? 0)}
      />
      to
      <Field
        label="Traits that {name} modifies"
        placeholder="which traits?"
        list="traits"
        value={traits.join(', ')}
        onsave={(text) => set('traits')(namesIn(text))}
      />
    </span>
  {/snippet}
</ItemList>

<style>
  .note {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .note.note :global(input) {
    width: 100%;
    color: var(--muted);
  }
  .bonus {
    max-width: 100%;
  }
  .bonus.bonus :global(input) {
    color: var(--gold);
  }
  :global(li:not(:hover, :focus-within)) .unused {
    opacity: 0;
  }
</style>
