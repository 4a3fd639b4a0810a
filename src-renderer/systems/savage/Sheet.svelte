<script lang="ts">
  import type { SavageSheet } from '#shared/systems/savage/sheet';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Pips from '../../ui/Pips.svelte';
  import DerivedFigure from '../DerivedFigure.svelte';
  import Features from '../Features.svelte';
  import ItemList from '../ItemList.svelte';
  import GaugeFigure from '../GaugeFigure.svelte';
  import type { SheetProps } from '../props.ts';
  import TraitField from '../TraitField.svelte';
  import TraitList from '../TraitList.svelte';
  import Traits from './Traits.svelte';

  const {
    sheet,
    facts,
    derived: figures,
    traits,
    edit,
    add,
    setEffects,
    onroll,
  }: SheetProps<SavageSheet> = $props();
  const [parry, toughness] = $derived(figures);

  type NumberKey = 'pace' | 'size' | 'charisma' | 'armor' | 'parryBonus' | 'bennies' | 'sessionBennies';
</script>

{#snippet number(label: string, field: NumberKey, placeholder = '')}
  <NumberField {label} {placeholder} value={sheet[field]} onsave={(value) => edit([field], value)} />
{/snippet}

<div class="figures">
  <div class="card harm">
    <h3 class="heading">Wounds</h3>
    <Pips
      label="Wounds"
      value={sheet.wounds}
      max={sheet.wildCard ? 4 : 1}
      onchange={(value) => edit(['wounds'], value)}
    />
    <h3 class="heading">Fatigue</h3>
    <Pips label="Fatigue" value={sheet.fatigue} max={3} onchange={(value) => edit(['fatigue'], value)} />
  </div>
  {#if sheet.wildCard}
    <div class="card">
      <h3 class="heading">Bennies</h3>
      <span class="big gold">{@render number('Bennies', 'bennies')}</span>
      <p class="fine">each session {@render number('Bennies a session', 'sessionBennies', 'as usual')}</p>
    </div>
  {/if}
  {#if parry}<DerivedFigure figure={parry} typed={sheet.parry} {edit}>
      gear {@render number('Parry from gear', 'parryBonus')}
    </DerivedFigure>{/if}
  {#if toughness}
    <DerivedFigure figure={toughness} typed={sheet.toughness} {edit}>
      armor {@render number('Armor', 'armor')} Size {@render number('Size', 'size')}
    </DerivedFigure>
  {/if}
  <div class="card">
    <h3 class="heading">Pace</h3>
    <span class="big">{@render number('Pace', 'pace', '–')}</span>
    {#if !facts.unusedFields.includes('charisma')}<p class="fine">
        Charisma {@render number('Charisma', 'charisma')}
      </p>{/if}
  </div>
  <GaugeFigure
    name="Power Points"
    fields={['powerPoints', 'maxPowerPoints']}
    value={sheet.powerPoints}
    max={sheet.maxPowerPoints}
    {edit}
  />
</div>

<Traits {sheet} {facts} {traits} {edit} {add} {onroll} />

<ItemList
  title="Weapons"
  one="a weapon"
  field="weapons"
  items={sheet.weapons}
  {edit}
  typed={{ example: 'Rifle (24/48/96, 2d8, AP 2)', add: (text) => add('weapons', text) }}
  purpose="attack"
  {onroll}
>
  {#snippet details({ name, skill, damage, ap, rateOfFire, ranged }, set)}
    <TraitField label="Skill of {name}" value={skill} onsave={set('skill')} />
    <span class="fine">
      damage <Field label="Damage of {name}" placeholder="none" value={damage} onsave={set('damage')} />
    </span>
    <span class="fine">AP <NumberField label="AP of {name}" value={ap} onsave={set('ap')} /></span>
    <span class="fine">
      Rate of Fire <NumberField
        label="Rate of Fire of {name}"
        value={rateOfFire}
        onsave={set('rateOfFire')}
      />
    </span>
    <span class="fine"><Check label="Ranged" checked={ranged} onchange={set('ranged')} /></span>
  {/snippet}
</ItemList>

<div class="pair">
  <Features
    {setEffects}
    title="Edges"
    one="an Edge"
    field="edges"
    items={sheet.edges}
    suggestions={['Level Headed', 'Improved Level Headed', 'Quick']}
    {edit}
  />
  <Features
    {setEffects}
    title="Hindrances"
    one="a Hindrance"
    field="hindrances"
    items={sheet.hindrances}
    suggestions={['Hesitant']}
    {edit}
  />
  <ItemList
    title="Powers"
    one="a power"
    field="powers"
    items={sheet.powers}
    {edit}
    typed={{ example: 'Glow, Mend', add: (text) => add('powers', text) }}
    purpose="cast"
    {onroll}
  >
    {#snippet details({ name, skill, cost, note }, set)}
      <TraitField label="Skill of {name}" value={skill} onsave={set('skill')} />
      <span class="fine">costs <NumberField label="Cost of {name}" value={cost} onsave={set('cost')} /></span>
      <span class="fine note">
        <Field label="Note on {name}" placeholder="Note" value={note} onsave={set('note')} />
      </span>
    {/snippet}
  </ItemList>
  <Features {setEffects} title="Gear" one="an item" field="gear" items={sheet.gear} {edit} />
</div>
<TraitList {traits} />

<style>
  .harm {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  .note {
    flex-basis: 100%;
  }
</style>
