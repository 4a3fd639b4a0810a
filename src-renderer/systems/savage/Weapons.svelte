<script lang="ts">
  import type { SavageSheet } from '#shared/systems/savage/sheet';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import ItemList from '../ItemList.svelte';
  import type { SheetProps } from '../props.ts';
  import TraitField from '../TraitField.svelte';

  const {
    sheet,
    edit,
    add,
    onroll,
  }: Pick<SheetProps<SavageSheet>, 'sheet' | 'edit' | 'add' | 'onroll'> = $props();
</script>

<ItemList
  title="Weapons"
  one="a weapon"
  field="weapons"
  items={sheet.weapons}
  {edit}
  typed={{ example: 'Rifle (24/48/96, 2d8, AP 2, Shots 5)', add: (text) => add('weapons', text) }}
  purpose="attack"
  {onroll}
>
  {#snippet details(
    {
      name,
      skill,
      damage,
      ap,
      range,
      rateOfFire,
      shots,
      fired,
      reload = 1,
      parry,
      toHit = 0,
      area = false,
      ranged,
      natural,
    },
    set,
  )}
    <TraitField label="Skill of {name}" value={skill} onsave={set('skill')} />
    <span class="fine">
      damage <Field label="Damage of {name}" placeholder="none" value={damage} onsave={set('damage')} />
    </span>
    <span class="fine">
      to hit <NumberField label="Bonus to hit of {name}" value={toHit} onsave={set('toHit')} />
    </span>
    <span class="fine">AP <NumberField label="AP of {name}" value={ap} onsave={set('ap')} /></span>
    <span class="fine">
      range <Field label="Range of {name}" placeholder="none" value={range} onsave={set('range')} />
    </span>
    <!-- Each kind of weapon shows only the figures that it has a use for. -->
    {#if ranged}
      <span class="fine">
        RoF <NumberField label="Rate of Fire of {name}" value={rateOfFire} onsave={set('rateOfFire')} />
      </span>
    {:else}
      <span class="fine">
        Parry <NumberField label="Parry of {name}" value={parry} onsave={set('parry')} />
      </span>
      <span class="fine" title="Strength does not cap its die">
        <Check
          label="Teeth or claws"
          name="{name}: Teeth or claws"
          checked={natural}
          onchange={set('natural')}
        />
      </span>
    {/if}
    {#if ranged || shots !== null}
      <span class="fine">
        Shots
        {#if shots !== null}
          <NumberField
            counts
            label="Shots left in {name}"
            value={Math.max(0, shots - fired)}
            onsave={(left) => set('fired')(typeof left === 'number' ? Math.max(0, shots - left) : left)}
          /> of
        {/if}
        <NumberField label="Shots of {name}" placeholder="–" value={shots} onsave={set('shots')} />
      </span>
    {/if}
    {#if shots !== null}
      <span class="fine" title="The actions that a reload takes">
        Reload <NumberField label="Reload of {name}" value={reload} onsave={set('reload')} />
      </span>
    {/if}
    <span class="fine" title="One roll and one damage for all its targets">
      <Check label="Area" name="{name}: Area" checked={area} onchange={set('area')} />
    </span>
    <span class="fine"><Check label="Ranged" checked={ranged} onchange={set('ranged')} /></span>
  {/snippet}
</ItemList>
