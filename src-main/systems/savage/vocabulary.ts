import type { Effect } from '#shared/effects';
import { ATTACK_WORDS } from '../../rules/attacks.ts';
import type { ConditionRules } from '../../rules/conditions.ts';
import type { Vocabulary } from '../../rules/effect-words.ts';
import { flag, flagOf, NOT } from '../../rules/effects.ts';
import { REROLLED } from '../../rules/rerolls.ts';
import type { SheetSource } from '../../rules/system.ts';

/** The flags that this system's code reads, with their words. */
const FLAG_WORDS = {
  extraCards: 'draw # more card(s)',
  quick: 'redraw a card of 5 or lower',
  hesitant: 'keep the worse of two cards',
  ignoreWounds: 'ignore # wound(s)',
  ignoreAllWounds: 'ignore all wounds',
  hardToKill: 'no wound penalty against death',
  lessGangUp: 'Gang Up against them is # less',
  frenzy: 'Frenzy with # Fighting dice',
  marksman: 'the Marksman option',
  doubleTap: 'the Double Tap option',
  sweep: 'the Sweep option',
  runningDie: 'runs with a d#',
  raiseDie: 'a raise in melee adds a d#',
  freePersuasion: 'a free Persuasion reroll',
  damageReroll: 'a Benny can reroll damage',
  channels: 'a raise on a casting saves a Power Point',
  extraWounds: '# more wound(s) for an Extra',
  hardy: 'Shaken twice is no wound',
  bloodless: 'no Bleeding Out',
  noVitals: 'no called-shot damage',
  weakHead: 'called-shot damage counts, though Undead',
  fearless: 'no Fear rolls',
  inItsField: 'counted in its field on the sheet',
};
export type Flag = keyof typeof FLAG_WORDS;

export function grants(name: Flag, amount = 1): Effect {
  return flag(name, amount);
}

export function has(sources: SheetSource[], name: Flag): number {
  return flagOf(sources, name);
}

const VOCABULARY: Vocabulary = {
  tags: {
    recover: ['to unshake', 'recover from Shaken', 'end Shaken', 'recover'],
    ...ATTACK_WORDS,
    unstun: ['to end Stunned', 'unstun'],
    soak: ['to Soak'],
    cast: ['to cast', 'casting'],
    fear: ['against Fear', 'Fear'],
    death: ['against death'],
    tested: ['to resist Tests', 'resist a Test'],
    opening: ['against the Vulnerable or with the Drop'],
    giant: ['against 3 Sizes larger'],
    recoil: ['with Recoil'],
    unsteady: ['when unsteady'],
    running: ['when running'],
    frenzy: ['in a Frenzy'],
    sweep: ['in a Sweep'],
    offhand: ['with the off hand'],
    dim: ['in dim light'],
    dark: ['in the dark'],
    pitch: ['in pitch dark'],
    mending: ['with a healing power'],
    [`${NOT}running`]: ['unless running'],
    [REROLLED.test]: ['of a trait'],
    [REROLLED.dice]: ['of damage'],
  },
  figures: {
    parry: ['Parry'],
    toughness: ['Toughness'],
    armor: ['armor', 'armour'],
    pace: ['Pace'],
    size: ['Size'],
    charisma: ['Charisma'],
    sessionBennies: ['Bennies a session', 'Benny', 'Bennies', 'Benny a session'],
    woundsBorne: ['wounds borne', 'wound', 'wounds'],
  },
  flags: FLAG_WORDS,
  hasDieSteps: true,
};

export function vocabularyOf({ conditions }: { conditions: ConditionRules }): Vocabulary {
  return { ...VOCABULARY, conditions: Object.keys(conditions) };
}
