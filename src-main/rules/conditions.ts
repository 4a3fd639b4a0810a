import { untilSchema, type Condition, type Until } from '#shared/character';
import type { Effect } from '#shared/effects';
import { LIMITS } from '#shared/limits';
import type { AimedChange, Change } from '#shared/operation';
import { clamp } from './amounts.ts';
import { sameName } from './names.ts';
import type { SheetSource, State } from './system.ts';

/** A condition that an edition knows. */
export interface ConditionRule {
  effects?: Effect[];
  /** When it runs out, unless whatever gave it says otherwise. */
  until?: Until;
  /** Conditions that count for as long as this one lasts. */
  implies?: string[];
  /** Conditions that come with it, and outlast it. */
  brings?: string[];
  /** So many of its bearer's turns are counted down, after which the GM has something to do. */
  turns?: number;
  /** Whether the next roll uses it up. */
  once?: boolean;
  /** The option that each of its bearer's rolls takes, if it fits. */
  forces?: string;
  /** What someone can be said to be once it has ended, as "free". */
  opposites?: string[];
  /** Of the conditions of one set, someone has only the latest. */
  set?: string;
  /** Whether it keeps its bearer from acting, and loses them a Hold. */
  stops?: boolean;
  /** Whether anyone at the table could see it on a foe. */
  plain?: boolean;
  /** Whether giving it changes more than itself, and so gets an entry in the log. */
  logged?: boolean;
  /** What it means besides its effects. */
  meaning?: string;
  /** Set on one that only a rule gives, which is not among those to pick from. */
  unlisted?: boolean;
}

export type ConditionRules = Record<string, ConditionRule>;

const DROPPED: ConditionRule = { until: 'fightEnd', meaning: 'an attack with it is warned of' };

export function ruleOf(known: ConditionRules, name: string): ConditionRule | undefined {
  if (name.startsWith(droppedName(''))) return DROPPED;
  return Object.hasOwn(known, name) ? known[name] : undefined;
}

export function hasCondition({ conditions }: Pick<State, 'conditions'>, name: string): boolean {
  return conditions.some((condition) => sameName(condition.name, name));
}

/** The condition that keeps someone from acting, if they have one. */
export function stoppedBy(
  known: ConditionRules,
  { conditions }: Pick<State, 'conditions'>,
): string | undefined {
  return conditions.find(({ name }) => ruleOf(known, name)?.stops)?.name;
}

/** The conditions that someone has or that these imply, each once, and what the fight grants them. */
export function conditionSources(known: ConditionRules, { conditions, granted = [] }: State): SheetSource[] {
  const implied = conditions.flatMap(({ name }) => ruleOf(known, name)?.implies ?? []);
  const besides = [...new Set(implied)].filter((name) => !hasCondition({ conditions }, name));
  const all: Partial<Condition>[] = [...conditions, ...besides.map((name) => ({ name }))];
  return [
    ...all.map(({ name = '', effects, once, caster }): SheetSource => ({
      // A running spell may be on one weapon only, so it can be switched off for a roll as a feature can.
      kind: once ? 'once' : caster ? 'feature' : 'state',
      name,
      effects: effects ?? ruleOf(known, name)?.effects ?? [],
    })),
    ...granted.map((source) => ({ ...source, kind: 'state' as const })),
  ];
}

export function keeping<B extends State>(bearer: B, stays: (condition: Condition) => boolean): B {
  return { ...bearer, conditions: bearer.conditions.filter(stays) };
}

export function without<B extends State>(bearer: B, ...names: string[]): B {
  return keeping(bearer, (condition) => !names.some((name) => sameName(condition.name, name)));
}

export function afflicted<B extends State>(known: ConditionRules, bearer: B, condition: Condition): B {
  const { until, set, turns, once, effects, brings = [] } = ruleOf(known, condition.name) ?? {};
  const timed = until && !condition.until && condition.rounds === null ? { ...condition, until } : condition;
  const brought = brings
    .filter((name) => !hasCondition(bearer, name))
    .map((name) => ({ name, rounds: null }));
  const alike = Object.keys(known).filter((name) => set && known[name]?.set === set);
  return {
    ...bearer,
    conditions: [
      ...without(bearer, condition.name, ...alike).conditions,
      { ...(turns && condition.rounds === null && { turns }), ...timed, ...(once && { once, effects }) },
      ...brought,
    ],
  };
}

/** A condition with the amount of the one of its name that the bearer has already. */
export function stacked({ conditions }: State, condition: Condition): Condition {
  const [held] = conditions.find(({ name }) => name === condition.name)?.effects ?? [];
  const effects = condition.effects?.map((effect) => ({
    ...effect,
    amount: clamp(Number(effect.amount) + Number(held?.amount ?? 0), -LIMITS.modifier, LIMITS.modifier),
  }));
  return { ...condition, effects };
}

export type Time = Extract<Change, { kind: 'pass' }>['time'];

const ENDED_BY: Record<Time, Until[]> = {
  turnStart: ['turnStart', 'thisTurn'],
  turnEnd: ['turnEnd', 'thisTurn'],
  roundEnd: ['thisTurn'],
  sceneEnd: untilSchema.options,
  fightEnd: untilSchema.options,
};

/** The conditions that are left when the bearer's turn starts or ends, or a round or the fight does. */
export function afterTime(conditions: Condition[], time: Time): Condition[] {
  return conditions.flatMap((condition) => {
    const { name, until, rounds, turns } = condition;
    if ((until && ENDED_BY[time].includes(until)) || (time === 'sceneEnd' && name === PRONE)) return [];
    if (turns) return time === 'turnStart' ? { ...condition, turns: turns - 1 } : condition;
    if (time === 'turnStart' && until === 'nextTurnEnd') return { ...condition, until: 'turnEnd' };
    if (rounds === null) return condition;
    if (time === 'roundEnd') return rounds > 1 ? { ...condition, rounds: rounds - 1 } : [];
    return time === 'fightEnd' || time === 'sceneEnd' ? [] : condition;
  });
}

export function afflict(who: number | null, name: string, more: Partial<Condition> = {}): AimedChange {
  return { who, change: { kind: 'afflict', condition: { name, rounds: null, ...more } } };
}

export function recover(who: number | null, condition: string, succeeds = true): AimedChange {
  return { who, change: { kind: 'recover', condition, succeeds } };
}

/** What effects leave someone with: each condition that they name, and for the rest one like `lasting`. */
export function inflict(who: number | null, lasting: Condition): AimedChange[] {
  const { effects = [], ...time } = lasting;
  const { rounds, until, caster } = time;
  const timed = { rounds, until };
  const named = effects.flatMap((effect) => (effect.on === 'target' ? effect.condition : []));
  const others = effects.filter(({ on }) => on !== 'target');
  return [
    ...named.map((name) =>
      afflict(who, name, diceEachTurn(name) ? { ...timed, caster } : rounds ? timed : {}),
    ),
    ...(others.length > 0 || named.length === 0
      ? [afflict(who, time.name, { ...time, effects: others })]
      : []),
  ];
}

export const PRONE = 'Prone';
export const DEFENDING = 'Defending';
export const DEAD = 'Dead';
export const SURRENDERED = 'Surrendered';
export const DISARMED = 'Disarmed';
export const ASLEEP = 'Asleep';
/** What is typed as a condition, and is a matter of Health or wounds. */
export const OUT_WORDS = ['out', 'incapacitated', 'down', 'knocked out'];

/** "stunned" and "prone" for "stunned and prone". */
export function severalIn(typed: string): string[] {
  return typed.split(/,? and |, */i);
}

export function kill(who: number | null): AimedChange[] {
  return [{ who, change: { kind: 'knockOut', lenient: true } }, afflict(who, DEAD)];
}

/** The dice in a name such as "Burning 1d6". */
export function diceEachTurn(name: string): string | undefined {
  return /\b\d*d\d+(?:\+\d+)?\b/i.exec(name)?.[0];
}

export function droppedName(weapon: string): string {
  return `Dropped ${weapon}`;
}

/** The conditions that mean the same in every edition. */
export const GENERAL_CONDITIONS: ConditionRules = {
  [ASLEEP]: { stops: true, until: 'fightEnd', meaning: 'cannot act', opposites: ['awake', 'woken'] },
  [DISARMED]: { until: 'fightEnd', meaning: 'has lost hold of a weapon', opposites: ['armed', 'rearmed'] },
  [SURRENDERED]: { stops: true, logged: true, meaning: 'does not act' },
  [DEAD]: { meaning: 'past healing' },
};
