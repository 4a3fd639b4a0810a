import type { CharacterKind, Derived } from '#shared/character';
import { savageSheetSchema, type Rating, type SavageSheet } from '#shared/systems/savage/sheet';
import { plusOrNothing, signed } from '#shared/words';
import { parseNotation } from '../../rules/dice/notation.ts';
import { featureSources, onRolls } from '../../rules/effects.ts';
import { refuseTwins, sameName } from '../../rules/names.ts';
import { clamp, settleAmount } from '../../rules/amounts.ts';
import type { SheetRules, SheetSource } from '../../rules/system.ts';
import type { SavageEdition } from './editions.ts';
import { savagePaper } from './paper.ts';
import { findTrait, listTraits } from './traits.ts';

const MOST_WOUNDS = 99;
const WORST_WOUND_PENALTY = 3;
const MOST_SUPPORT = 4;

/** Only what lies above d12 adds to it; a penalty on a smaller die is a modifier to its rolls. */
function half({ sides, plus }: Rating): number {
  return sides / 2 + (sides === 12 ? Math.floor(Math.max(0, plus) / 2) : 0);
}

export function parryOf(sheet: SavageSheet): Derived {
  const fighting = sheet.skills.find(({ name }) => sameName(name, 'Fighting'));
  const skill = fighting ? half(fighting) : 0;
  const computed = 2 + skill + sheet.parryBonus;
  const working = `2 ${signed(skill)} Fighting ${signed(sheet.parryBonus)} gear`;
  return { name: 'Parry', field: 'parry', computed, value: sheet.parry ?? computed, working };
}

export function toughnessOf(sheet: SavageSheet): Derived {
  const vigor = half(sheet.attributes.Vigor);
  const computed = 2 + vigor + sheet.size + sheet.armor;
  const working = `2 ${signed(vigor)} Vigor ${signed(sheet.size)} Size ${signed(sheet.armor)} armor`;
  return { name: 'Toughness', field: 'toughness', computed, value: sheet.toughness ?? computed, working };
}

export function isOut({ wildCard, wounds, fatigue }: SavageSheet): boolean {
  return wounds >= (wildCard ? 4 : 1) || fatigue >= 3;
}

/** The sheet's weapons, and last a bare hand, so that anyone can attack. */
export function weaponsOf(sheet: SavageSheet): SavageSheet['weapons'] {
  return [
    ...sheet.weapons,
    { name: 'Unarmed', skill: 'Fighting', damage: 'Str', ap: 0, rateOfFire: 1, ranged: false },
  ];
}

/** "d8!+d6!" for "Str+d6": the Strength die is filled in, and every die aces. */
export function damageNotation(sheet: SavageSheet, damage: string): string {
  const { sides, plus } = sheet.attributes.Strength;
  return damage
    .replace(/\bstr(ength)?\b/gi, `d${sides}${plusOrNothing(plus)}`)
    .replace(/(d\d+)[!x]*/gi, '$1!');
}

function sessionBennies(sheet: SavageSheet, kind: CharacterKind): number {
  return sheet.wildCard ? (sheet.sessionBennies ?? (kind === 'pc' ? 3 : 2)) : 0;
}

export function atSessionStart(sheet: SavageSheet, kind: CharacterKind): SavageSheet {
  return { ...sheet, bennies: sessionBennies(sheet, kind) };
}

function settle(sheet: SavageSheet, before: SavageSheet, kind: CharacterKind): SavageSheet {
  for (const { damage } of sheet.weapons) {
    const isNew = !before.weapons.some((weapon) => weapon.damage === damage);
    if (damage && isNew) parseNotation(damageNotation(sheet, damage));
  }
  for (const items of [sheet.skills, sheet.weapons, sheet.powers]) refuseTwins(items.map(({ name }) => name));
  return {
    ...sheet,
    bennies: sheet.wildCard === before.wildCard ? sheet.bennies : sessionBennies(sheet, kind),
    powerPoints: settleAmount(
      'Power Points',
      [sheet.powerPoints, sheet.maxPowerPoints],
      [before.powerPoints, before.maxPowerPoints],
    ),
  };
}

/** The sheet's own figures, as effects on its rolls. */
function statesOf({ charismaSkills }: SavageEdition, sheet: SavageSheet): SheetSource[] {
  return [
    { kind: 'state', name: 'Charisma', effects: [onRolls(sheet.charisma, charismaSkills)] },
    { kind: 'state', name: 'wounds', effects: [onRolls(-Math.min(WORST_WOUND_PENALTY, sheet.wounds))] },
    { kind: 'state', name: 'fatigue', effects: [onRolls(-sheet.fatigue)] },
    { kind: 'once', name: 'Support', effects: [onRolls(Math.min(MOST_SUPPORT, sheet.support))] },
  ];
}

export function sheetRules(edition: SavageEdition): SheetRules<SavageSheet> {
  const sourceOf = featureSources(edition.features);
  return {
    create(kind) {
      const skills = edition.freeSkills.map((name) => ({ name }));
      return atSessionStart(
        savageSheetSchema.parse({ system: 'savage', wildCard: kind === 'pc', skills }),
        kind,
      );
    },
    stockFoe: () =>
      savageSheetSchema.parse({
        system: 'savage',
        skills: ['Fighting', 'Notice', 'Shooting'].map((name) => ({ name, sides: 6 })),
        weapons: [{ name: 'Hand weapon', damage: 'Str+d6' }],
      }),
    settle,
    traits: (sheet) => listTraits(edition, sheet),
    findTrait: (sheet, text) => findTrait(edition, sheet, text),
    vitals: (sheet) => ({
      gauge: {
        name: 'Wounds',
        value: sheet.wounds,
        max: sheet.wildCard ? 4 : 1,
        fills: true,
        field: 'wounds',
      },
      guards: [
        { name: 'Parry', short: 'Parry', value: parryOf(sheet).value, suffix: '', field: 'parry' },
        {
          name: 'Toughness',
          short: 'Tough',
          value: toughnessOf(sheet).value,
          suffix: sheet.armor > 0 ? ` (${sheet.armor})` : '',
          field: 'toughness',
        },
      ],
      strain: { name: 'Fatigue', level: sheet.fatigue, levels: ['Fatigued', 'Exhausted'], field: 'fatigue' },

      out: isOut(sheet),
    }),
    derived: (sheet) => [parryOf(sheet), toughnessOf(sheet)],
    sources: (sheet) => [
      ...statesOf(edition, sheet),
      ...[...sheet.edges, ...sheet.hindrances, ...sheet.gear].map(sourceOf),
    ],
    injure: (sheet, amount) => ({ ...sheet, wounds: clamp(sheet.wounds + amount, 0, MOST_WOUNDS) }),
    unspent: (sheet, kind) => ({
      ...atSessionStart(sheet, kind),
      wounds: 0,
      fatigue: 0,
      support: 0,
      powerPoints: sheet.maxPowerPoints,
    }),
    atSessionStart,
    paper: savagePaper,
  };
}
