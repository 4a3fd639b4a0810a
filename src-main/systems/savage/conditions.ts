import {
  DEFENDING,
  GENERAL_CONDITIONS,
  PRONE,
  type ConditionRule,
  type ConditionRules,
} from '../../rules/conditions.ts';
import { againstThem, NOT, onDamage, onFigure, onRolls } from '../../rules/effects.ts';
import { grants } from './vocabulary.ts';

export const SHAKEN = 'Shaken';

export const DISTRACTED = 'Distracted';
export const VULNERABLE = 'Vulnerable';
export const STUNNED = 'Stunned';
export const ENTANGLED = 'Entangled';
export const BOUND = 'Bound';
export const OFF_GUARD = 'Off Guard';
export const IN_PERIL = 'In Peril';
export const BLEEDING_OUT = 'Bleeding Out';
export const FRIGHTENED = 'Frightened';
export const PANICKED = 'Panicked';
export const SURGE = 'Adrenaline Surge';
const BERSERK = 'Berserk';
const FREED = ['free', 'freed', 'released', 'loose'];

function behind(penalty: number): ConditionRule {
  return {
    set: 'cover',
    until: 'fightEnd',
    effects: [againstThem(penalty, { when: ['ranged'], group: 'cover' })],
  };
}

function inBoth([light, mediumCover, heavy]: [number, number, number], defend: number): ConditionRules {
  return {
    [SHAKEN]: { stops: true, plain: true, until: 'fightEnd', meaning: 'cannot act' },
    [PRONE]: {
      plain: true,
      effects: [
        onRolls(-2, ['Fighting']),
        onFigure('parry', -2),
        againstThem(mediumCover, { when: ['ranged'], group: 'cover' }),
      ],
    },
    [DEFENDING]: { effects: [onFigure('parry', defend)], until: 'turnStart' },
    'In Cover': behind(light),
    'In Medium Cover': behind(mediumCover),
    'In Heavy Cover': behind(heavy),
    [PANICKED]: { until: 'fightEnd', meaning: 'flees', unlisted: true },
    [SURGE]: { once: true, until: 'nextTurnEnd', effects: [onRolls(2), onDamage(2)], unlisted: true },
    Paralyzed: { stops: true, until: 'fightEnd', meaning: 'cannot act' },
    [IN_PERIL]: { meaning: 'owes a Vigor roll for being Incapacitated' },
    [BLEEDING_OUT]: { meaning: 'rolls Vigor at the start of each turn' },
    ...GENERAL_CONDITIONS,
  };
}

export const DELUXE_CONDITIONS: ConditionRules = {
  ...inBoth([-1, -2, -4], 2),
  [OFF_GUARD]: { effects: [onFigure('parry', -2)], until: 'turnStart' },
  [BERSERK]: {
    until: 'fightEnd',
    effects: [
      onRolls(2, ['Fighting', 'Strength']),
      onDamage(2, { when: ['melee'] }),
      onFigure('toughness', 2),
      onFigure('parry', -2),
      grants('ignoreAllWounds'),
    ],
  },
};

export const ADVENTURE_CONDITIONS: ConditionRules = {
  ...inBoth([-2, -4, -6], 4),
  [DISTRACTED]: { effects: [onRolls(-2)], until: 'nextTurnEnd' },
  [VULNERABLE]: { effects: [againstThem(2, { when: [`${NOT}drop`] })], until: 'nextTurnEnd' },
  [STUNNED]: { stops: true, implies: [DISTRACTED, VULNERABLE], brings: [PRONE], meaning: 'cannot act' },
  [FRIGHTENED]: {
    until: 'fightEnd',
    meaning: 'counts as Hesitant',
    effects: [grants('hesitant')],
    unlisted: true,
  },
  [ENTANGLED]: { implies: [VULNERABLE], opposites: FREED },
  [BOUND]: { implies: [DISTRACTED, VULNERABLE], opposites: FREED },
  [BERSERK]: {
    until: 'fightEnd',
    effects: [{ on: 'die', trait: 'Strength', amount: 1 }, onFigure('toughness', 2), grants('ignoreWounds')],
    forces: 'wild',
    turns: 5,
    meaning: 'each melee attack is Wild; add Fatigue when the count runs out',
  },
};

export const UNTIL_HEALED = 'until healed';
