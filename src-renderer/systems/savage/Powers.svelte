<script lang="ts">
  import type { SavageSheet } from '#shared/systems/savage/sheet';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import EffectsField from '../EffectsField.svelte';
  import ItemList from '../ItemList.svelte';
  import type { SheetProps } from '../props.ts';
  import TraitField from '../TraitField.svelte';

  type Props = Pick<SheetProps<SavageSheet>, 'sheet' | 'features' | 'edit' | 'add' | 'setEffects' | 'onroll'>;
  const { sheet, features, edit, add, setEffects, onroll }: Props = $props();
</script>

<ItemList
  title="Powers"
  one="a power"
  field="powers"
  items={sheet.powers}
  {edit}
  typed={{ example: 'Spark (2 PP, 2d6)', add: (text) => add('powers', text) }}
  purpose="cast"
  {onroll}
>
  {#snippet details({ name, skill, cost, maxCost, damage, ap, heals, rounds, note }, set, index)}
    <TraitField label="Skill of {name}" value={skill} onsave={set('skill')} />
    <span class="fine" title="An empty cost is asked for at the first casting">
      costs <NumberField label="Cost of {name}" placeholder="ask" value={cost} onsave={set('cost')} />
      up to <NumberField
        label="Most cost of {name}"
        placeholder="–"
        value={maxCost}
        onsave={set('maxCost')}
      />
    </span>
    <span class="fine">
      damage <Field label="Damage of {name}" placeholder="none" value={damage} onsave={set('damage')} />
    </span>
    <span class="fine">AP <NumberField label="AP of {name}" value={ap} onsave={set('ap')} /></span>
    <span class="fine">
      rounds <NumberField label="Rounds of {name}" placeholder="–" value={rounds} onsave={set('rounds')} />
    </span>
    <span class="fine">
      <Check label="Heals" name="{name} heals" checked={heals} onchange={set('heals')} />
    </span>
    <div class="row under">
      <span class="fine grow">
        <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
      </span>
      <EffectsField
        {name}
        words={features.powers?.[index]?.own ?? ''}
        example="+2 Toughness"
        onsave={(words) => setEffects(['powers', index], words)}
      />
    </div>
  {/snippet}
</ItemList>

<style>
  .under {
    flex-basis: 100%;
  }
  .under .grow :global(input) {
    width: 100%;
    color: var(--muted);
  }
</style>
