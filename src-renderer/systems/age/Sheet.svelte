<script lang="ts">
  import type { AgeSheet } from '#shared/systems/age/sheet';
  import { STARTING_HEALTH } from '#shared/systems/age/starting';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import DerivedFigure from '../DerivedFigure.svelte';
  import Features from '../Features.svelte';
  import ItemList from '../ItemList.svelte';
  import GaugeFigure from '../GaugeFigure.svelte';
  import type { SheetProps } from '../props.ts';
  import TraitField from '../TraitField.svelte';
  import TraitList from '../TraitList.svelte';
  import Abilities from './Abilities.svelte';

  const {
    sheet,
    facts,
    derived: figures,
    features,
    traits,
    edit,
    add,
    setEffects,
    onroll,
  }: SheetProps<AgeSheet> = $props();
  const lists = $derived({ facts, features, edit, add, setEffects });
</script>

{#snippet number(label: string, field: 'shield' | 'baseSpeed' | 'armorPenalty')}
  <NumberField {label} value={sheet[field]} onsave={(value) => edit([field], value)} />
{/snippet}

<div class="figures">
  <GaugeFigure
    name="Health"
    fields={['health', 'maxHealth']}
    value={sheet.health}
    max={sheet.maxHealth}
    starting={STARTING_HEALTH}
    {edit}
  />
  <GaugeFigure name="Mana" fields={['mana', 'maxMana']} value={sheet.mana} max={sheet.maxMana} {edit} />
  <DerivedFigure figure={figures.defense} {edit}>shield {@render number('Shield', 'shield')}</DerivedFigure>
  <DerivedFigure figure={figures.speed} {edit}>
    base {@render number('Base Speed', 'baseSpeed')}
  </DerivedFigure>
  <DerivedFigure figure={figures.armor} {edit}>
    penalty {@render number('Armor penalty', 'armorPenalty')}
  </DerivedFigure>
</div>

<Abilities {sheet} {facts} {edit} {add} {onroll} />

<ItemList
  title="Weapons"
  one="a weapon"
  field="weapons"
  items={sheet.weapons}
  {edit}
  typed={{ example: 'Longbow 1d6+3', add: (text) => add('weapons', text) }}
  purpose="attack"
  {onroll}
>
  {#snippet details({ name, trait, attack, damage, damageAbility }, set)}
    <TraitField
      label="Trait of {name}"
      usual={facts.usualTraits.attack}
      value={trait}
      onsave={set('trait')}
    />
    <span class="fine">
      printed bonus <NumberField
        label="Printed attack bonus of {name}"
        placeholder="–"
        value={attack}
        onsave={set('attack')}
      />
    </span>
    <span class="fine">
      damage <Field label="Damage of {name}" placeholder="none" value={damage} onsave={set('damage')} />
      <select
        aria-label="Ability added to the damage of {name}"
        value={damageAbility}
        onchange={(event) => set('damageAbility')(event.currentTarget.value)}
      >
        <option value="">+ nothing</option>
        {#each facts.traitGroups as ability (ability.name)}<option value={ability.name}>
            + {ability.name}
          </option>{/each}
      </select>
    </span>
  {/snippet}
</ItemList>

<ItemList
  title="Spells"
  one="a spell"
  field="spells"
  items={sheet.spells}
  {edit}
  typed={{ example: 'Glow (TN 9, 3 MP)', add: (text) => add('spells', text) }}
  purpose="cast"
  {onroll}
>
  {#snippet details({ name, trait, tn, cost, note }, set)}
    <span class="fine">
      <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
    </span>
    <TraitField label="Trait of {name}" usual={facts.usualTraits.cast} value={trait} onsave={set('trait')} />
    <span class="fine">TN <NumberField label="TN of {name}" value={tn} onsave={set('tn')} /></span>
    <span class="fine">mana <NumberField label="Cost of {name}" value={cost} onsave={set('cost')} /></span>
  {/snippet}
</ItemList>

<div class="pair">
  <Features {...lists} title="Talents" one="a talent" field="talents" items={sheet.talents} />
  <Features {...lists} title="Gear" one="an item" field="gear" items={sheet.gear} />
</div>
<TraitList {traits} />

<style>
  .fine select {
    min-height: 24px;
    padding: 0;
    border-color: transparent;
    background: var(--card);
    color: var(--text);
    field-sizing: content;
  }
</style>
