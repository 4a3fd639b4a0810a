import type { Effect } from '#shared/effects';
import { ATTACK_WORDS } from '../../rules/attacks.ts';
import { ASLEEP, PRONE } from '../../rules/conditions.ts';
import type { Vocabulary } from '../../rules/effect-words.ts';
import { flag, flagIn } from '../../rules/effects.ts';
import { HELPLESS, PARALYZED, REMINDERS } from './conditions.ts';

const FLAGS = {
  halfArmor: 'half armor',
  noArmor: 'ignores armor',
  oneTarget: 'on one target',
  secondTarget: 'a second target',
  anotherAttack: 'another attack',
  anotherSpell: 'another spell',
  lessMana: '# mana less',
  goesFirst: 'first in the order',
};
export type StuntFlag = keyof typeof FLAGS;

export const SPELLPOWER = 'spellpower';

export const VOCABULARY: Vocabulary = {
  tags: {
    ...ATTACK_WORDS,
    cast: ['to cast', 'casting'],
    resist: ['to resist', 'resisting', 'resist spells'],
  },
  figures: {
    defense: ['Defense', 'Defence'],
    speed: ['Speed'],
    armor: ['armor', 'armour'],
    [SPELLPOWER]: ['Spellpower'],
  },
  flags: { ...FLAGS, [HELPLESS]: 'Defense is #' },
  synonyms: {
    halfArmor: ['half armour', 'halves armor', 'halves armour'],
    noArmor: ['ignores armour', 'no armor', 'no armour', 'penetrating'],
    oneTarget: ['one target'],
    secondTarget: ['second target'],
    anotherAttack: ['extra attack', 'second attack', 'a second attack'],
    anotherSpell: ['extra spell', 'second spell', 'a second spell'],
    lessMana: ['# MP less', '# less mana'],
    goesFirst: ['goes first', 'first'],
  } satisfies Record<StuntFlag, string[]>,
  conditions: [PRONE, PARALYZED, ASLEEP, ...REMINDERS],
};

export function stuntFlag(name: StuntFlag): Effect {
  return flag(name);
}

export function does(effects: Effect[], name: StuntFlag): number {
  return flagIn(effects, name);
}
