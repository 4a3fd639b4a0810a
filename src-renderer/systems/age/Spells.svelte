<script lang="ts">
  import type { AgeSheet } from '#shared/systems/age/sheet';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import ItemList from '../ItemList.svelte';
  import type { SheetProps } from '../props.ts';
  import SpellCost from '../SpellCost.svelte';
  import SpellNote from '../SpellNote.svelte';
  import TraitField from '../TraitField.svelte';

  type Props = Pick<
    SheetProps<AgeSheet>,
    'sheet' | 'facts' | 'features' | 'edit' | 'add' | 'setEffects' | 'onroll'
  >;
  const { sheet, facts, features, edit, add, setEffects, onroll }: Props = $props();
</script>

<ItemList
  title="Spells"
  one="a spell"
  field="spells"
  items={sheet.spells}
  {edit}
  typed={{
    example: 'Frost (TN 12, 4 MP, 2d6, resist Stamina, 1d6 if resisted)',
    add: (text) => add('spells', text),
  }}
  purpose="cast"
  {onroll}
>
  {#snippet details(spell, set, index)}
    {const { name, trait, tn, damage, heals, resist, resisted, rounds } = $derived(spell)}
    <TraitField label="Trait of {name}" usual={facts.usualTraits.cast} value={trait} onsave={set('trait')} />
    <span class="fine">TN <NumberField label="TN of {name}" value={tn} onsave={set('tn')} /></span>
    <SpellCost {spell} word="mana" {set} />
    <div class="row wrap fine does">
      <span>
        {heals ? 'heals' : 'damage'}
        <Field label="Damage of {name}" placeholder="none" value={damage} onsave={set('damage')} />
      </span>
      <span>
        resisted with
        <Field
          label="Test to resist {name}"
          list="traits"
          placeholder="nothing"
          value={resist}
          onsave={set('resist')}
        />
      </span>
      {#if resist && damage}
        <span title="Dice, “half”, or nothing">
          for <Field
            label="Damage of {name} if resisted"
            placeholder="none"
            value={resisted}
            onsave={set('resisted')}
          />
        </span>
      {/if}
      <span>
        rounds <NumberField label="Rounds of {name}" placeholder="–" value={rounds} onsave={set('rounds')} />
      </span>
      {#if rounds === null && spell.effects.length > 0}
        <span>or for the fight, unless the note says “for 1 hour”</span>
      {/if}
      {#if damage}
        <Check label="Heals" name="{name} heals" checked={heals} onchange={set('heals')} />
        {#if !heals}
          <Check
            label="Penetrating"
            name="{name} is penetrating"
            checked={spell.penetrating}
            onchange={set('penetrating')}
          />
        {/if}
        {#if spell.cost && (spell.maxCost || spell.scales)}
          <Check
            label="Dice for each {spell.cost} mana"
            name="Dice for each {spell.cost} mana of {name}"
            checked={spell.scales}
            onchange={set('scales')}
          />
        {/if}
      {/if}
    </div>
    <SpellNote
      {spell}
      words={features.spells?.[index]?.own ?? ''}
      example="+2 armor, Prone"
      {set}
      oneffects={(words) => setEffects(['spells', index], words)}
    />
  {/snippet}
</ItemList>

<style>
  .does {
    flex-basis: 100%;
    gap: 0 0.8rem;
    padding-left: 0.3rem;
  }
</style>
