import { ageSheetSchema, type AgeSheet } from '#shared/systems/age/sheet';
import type { Derived } from '#shared/character';
import { refuse } from '#shared/refusal';
import { signed } from '#shared/words';
import { parseNotation } from '../../rules/dice/notation.ts';
import { featureSources } from '../../rules/effects.ts';
import { refuseAmbiguous, refuseTwins } from '../../rules/names.ts';
import { clamp, settleAmount } from '../../rules/amounts.ts';
import type { SheetRules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { agePaper } from './paper.ts';
import { findTrait, listTraits } from './traits.ts';

/** No talent or item works by its name alone. */
const sourceOf = featureSources({});

export function abilityOf(sheet: AgeSheet, ability: string): number {
  return sheet.abilities[ability] ?? 0;
}

export function defenseOf(sheet: AgeSheet): Derived {
  const dexterity = abilityOf(sheet, 'Dexterity');
  const computed = 10 + dexterity + sheet.shield;
  const working = `10 ${signed(dexterity)} Dexterity ${signed(sheet.shield)} shield`;
  return { name: 'Defense', field: 'defense', computed, value: sheet.defense ?? computed, working };
}

function speedOf(sheet: AgeSheet): Derived {
  const dexterity = abilityOf(sheet, 'Dexterity');
  const computed = Math.max(0, sheet.baseSpeed + dexterity - sheet.armorPenalty);
  const working = `${sheet.baseSpeed} ${signed(dexterity)} Dexterity −${sheet.armorPenalty} armor`;
  return { name: 'Speed', field: 'speed', computed, value: sheet.speed ?? computed, working };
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
    vitals: (sheet) => ({
      gauge: { name: 'Health', value: sheet.health, max: sheet.maxHealth, fills: false, field: 'health' },
      guards: [
        { name: 'Defense', short: 'Def', value: defenseOf(sheet).value, suffix: '', field: 'defense' },
      ],
      strain: null,

      out: sheet.health === 0,
    }),
    derived: (sheet) => [defenseOf(sheet), speedOf(sheet)],
    sources: ({ talents, gear }) => [...talents, ...gear].map(sourceOf),
    injure: (sheet, amount) => ({ ...sheet, health: clamp(sheet.health - amount, 0, sheet.maxHealth) }),
    unspent: (sheet) => ({ ...sheet, health: sheet.maxHealth, mana: sheet.maxMana }),
    paper: agePaper,
  };
}
