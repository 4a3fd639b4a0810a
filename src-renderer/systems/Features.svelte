<script lang="ts">
  import type { Feature } from '#shared/effects';
  import type { FeatureView } from '#shared/views';
  import Check from '../ui/Check.svelte';
  import Field from '../ui/Field.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import EffectsField from './EffectsField.svelte';
  import ItemList from './ItemList.svelte';
  import type { SheetProps } from './props.ts';

  interface Props extends Pick<SheetProps<unknown>, 'facts' | 'features' | 'edit' | 'add' | 'setEffects'> {
    title: string;
    one: string;
    field: 'edges' | 'hindrances' | 'talents' | 'gear';
    items: Feature[];
  }
  const { facts, features, add, setEffects, ...list }: Props = $props();

  const REMINDER: FeatureView = { own: '', listed: '', offer: '', replacedBy: '' };
</script>

<ItemList {...list} suggestions={facts.features[list.field]} typed={{ add: (text) => add(list.field, text) }}>
  {#snippet details({ name, note, count = 1, use }, set, index)}
    {const { own, listed, offer, replacedBy } = $derived(features[list.field]?.[index] ?? REMINDER)}
    {const counting = $derived(replacedBy ? '' : listed)}
    {const off = $derived(use === 'off')}
    {#if list.field === 'gear'}
      <span class="fine">
        ×<NumberField counts label="Count of {name}" value={count} onsave={set('count')} />
      </span>
    {/if}
    <span class={['fine note', { unused: !note }]}>
      <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
    </span>
    <div class="fine row wrap use">
      {#if own || counting || off}
        <span class={{ good: !off }}>
          <Check
            label={off ? 'Off' : 'Applied'}
            name="Apply {name}"
            checked={!off}
            onchange={(on) => set('use')(on ? 'on' : 'off')}
          />
        </span>
        {#if own && !off && use !== 'offered'}
          <span title="Its effects on rolls and damage then need its chip, or its name on the line">
            <Check
              label="Only when chosen"
              name="{name}: Only when chosen"
              checked={use === 'chosen'}
              onchange={(on) => set('use')(on ? 'chosen' : 'on')}
            />
          </span>
        {/if}
        {#if counting}<span class={['listed', { off }]}>{counting}</span>{/if}
      {:else if !replacedBy && list.field !== 'gear'}
        <span class="reminder">Reminder</span>
      {/if}
      {#if replacedBy}<span>Replaced by {replacedBy}</span>{/if}
      {#if offer}<button class="small gold" onclick={() => set('use')('on')}>Apply {offer}</button>{/if}
      <EffectsField
        {name}
        words={own}
        example={list.field === 'gear' ? '+1 Stealth, or heals 2d6' : '+1 Stealth'}
        onsave={(words) => setEffects([list.field, index], words)}
      />
    </div>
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
  .use {
    flex-basis: 100%;
    gap: 0 0.5rem;
    padding-left: 0.35rem;
  }
  .use > span:first-child {
    display: flex;
  }
  .listed {
    flex: 1 1 min-content;
    max-width: max-content;
  }
  .listed:not(.off) {
    color: var(--text);
  }
  .off {
    text-decoration: line-through;
  }
  .reminder {
    padding: 0 0.5rem;
    border: 1px dashed var(--muted);
    border-radius: 12px;
  }
</style>
