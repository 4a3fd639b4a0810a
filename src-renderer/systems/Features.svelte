<script lang="ts">
  import type { Feature } from '#shared/effects';
  import { effectsWords } from '#shared/words';
  import Field from '../ui/Field.svelte';

  import ItemList from './ItemList.svelte';
  import type { EditAt, SheetProps } from './props.ts';

  interface Props {
    title: string;
    one: string;
    field: string;
    items: Feature[];
    suggestions?: string[];
    edit: EditAt;
    setEffects: SheetProps<unknown>['setEffects'];
  }
  const { setEffects, ...list }: Props = $props();
</script>

<ItemList {...list}>
  {#snippet details({ name, note, effects }, set, index)}
    <span class="fine note">
      <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
    </span>
    <span class={['fine bonus', { unused: effects.length === 0 }]}>
      <Field
        label="Effects of {name}"
        placeholder="Effects: +1 all rolls"
        value={effectsWords(effects)}
        onsave={(words) => setEffects([list.field, index], words)}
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
