import type { Derived } from '#shared/character';
import { refuse } from '#shared/refusal';
import { ageSheetSchema, type AgeSheet } from '#shared/systems/age/sheet';
import { clamp, settleAmount } from '../../rules/amounts.ts';
import { featureSources, readOwnEffects, type Reading } from '../../rules/catalogue.ts';
import { conditionSources, DEAD, type ConditionRules } from '../../rules/conditions.ts';
import { parseNotation } from '../../rules/dice/notation.ts';
import { figureOf } from '../../rules/figures.ts';
import { refuseAmbiguous, refuseTwins } from '../../rules/names.ts';
import type { SheetRules, SheetSource, State } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { agePaper } from './paper.ts';
import { findTrait, listTraits } from './traits.ts';

export const AGE_CONDITIONS: ConditionRules = {
  Prone: {},
  Stunned: {},
  Poisoned: {},
  Unconscious: {},
  [DEAD]: { meaning: 'past healing' },
};

/** No talent or item works by its name alone. */
function talentsOf({ talents, gear }: AgeSheet): Record<string, Reading[]> {
  return { talents: readOwnEffects(talents), gear: readOwnEffects(gear) };
}

function ageSources(state: State<AgeSheet>): SheetSource[] {
  return [...featureSources(talentsOf(state.sheet)), ...conditionSources(AGE_CONDITIONS, state)];
}

export function abilityOf(sheet: AgeSheet, ability: string): number {
  return sheet.abilities[ability] ?? 0;
}

export function ageFigures(state: State<AgeSheet>): Record<'defense' | 'speed' | 'armor', Derived> {
  const { sheet } = state;
  const sources = ageSources(state);
  const Dexterity = abilityOf(sheet, 'Dexterity');
  const speed = figureOf(
    { name: 'Speed', field: 'speed' },
    sheet.baseSpeed,
    { Dexterity, armor: -sheet.armorPenalty },
    sources,
    sheet,
  );
  return {
    defense: figureOf(
      { name: 'Defense', field: 'defense' },
      10,
      { Dexterity, shield: sheet.shield },
      sources,
      sheet,
    ),
    speed: { ...speed, value: Math.max(0, speed.value) },
    armor: figureOf({ name: 'Armor', field: 'armor' }, sheet.armor, {}, sources, sheet),
  };
}

/** The sheet's weapons, and last a bare hand, so that anyone can attack. */
export function weaponsOf(edition: AgeEdition, sheet: AgeSheet): AgeSheet['weapons'] {
  return [
    ...sheet.weapons.map((weapon) => ({ ...weapon, trait: weapon.trait || edition.attackTrait })),
    { name: 'Unarmed', trait: edition.unarmedTrait, attack: null, damage: '1d3', damageAbility: 'Strength' },
  ];
}

function settle(edition: AgeEdition, sheet: AgeSheet, before: AgeSheet): AgeSheet {
  const withTrait = <T extends { trait: string }>(item: T): T => {
    if (!item.trait) return item;
    const [trait, ...others] = findTrait(edition, sheet, item.trait);
    if (!trait) refuse(`“${item.trait}” is no ability or focus. Write a new focus like “Strength (Flails)”.`);
    return others.length > 0 ? refuseAmbiguous(item.trait, [trait, ...others]) : { ...item, trait };
  };
  const unknown = Object.keys(sheet.abilities).find(
    (ability) => !Object.hasOwn(edition.abilities, ability) && !Object.hasOwn(before.abilities, ability),
  );
  if (unknown) refuse(`“${unknown}” is not an ability in ${edition.title}.`);
  for (const { damage } of sheet.weapons) {
    if (damage && !before.weapons.some((weapon) => weapon.damage === damage)) parseNotation(damage);
  }
  refuseTwins(sheet.focuses.map(({ ability, name }) => `${ability} (${name})`));
  for (const items of [sheet.weapons, sheet.spells]) refuseTwins(items.map(({ name }) => name));
  return {
    ...sheet,
    health: settleAmount('Health', [sheet.health, sheet.maxHealth], [before.health, before.maxHealth]),
    mana: settleAmount('Mana', [sheet.mana, sheet.maxMana], [before.mana, before.maxMana]),
    weapons: sheet.weapons.map(withTrait),
    spells: sheet.spells.map(withTrait),
  };
}

export function sheetRules(edition: AgeEdition): SheetRules<AgeSheet> {
  return {
    create: () => ageSheetSchema.parse({ system: 'age' }),
    stockFoe: () =>
      ageSheetSchema.parse({
        system: 'age',
        armor: 2,
        weapons: [{ name: 'Hand weapon', attack: 2, damage: '1d6+2' }],
      }),
    settle: (sheet, before) => settle(edition, sheet, before),
    traits: (sheet) => listTraits(edition, sheet),
    findTrait: (sheet, text) => findTrait(edition, sheet, text),
    vitals: ({ sheet, ...state }) => ({
      gauge: { name: 'Health', value: sheet.health, max: sheet.maxHealth, fills: false, field: 'health' },
      guards: [
        {
          name: 'Defense',
          short: 'Def',
          value: ageFigures({ sheet, ...state }).defense.value,
          suffix: '',
          field: 'defense',
        },
      ],
      strain: null,

      down: sheet.health === 0,
      out: sheet.health === 0,
    }),
    derived: (state) => Object.values(ageFigures(state)),
    features: talentsOf,
    sources: ageSources,
    injure: ({ sheet }, amount) => ({ ...sheet, health: clamp(sheet.health - amount, 0, sheet.maxHealth) }),
    unspent: (sheet) => ({ ...sheet, health: sheet.maxHealth, mana: sheet.maxMana }),
    paper: agePaper,
  };
}
