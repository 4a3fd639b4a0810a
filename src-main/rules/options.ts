import type { Until } from '#shared/character';
import type { OptionFacts } from '#shared/edition';
import type { Effect } from '#shared/effects';
import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import { afflict } from './conditions.ts';
import { flagOf, holds } from './effects.ts';
import { featureOptionOf } from './feature-options.ts';
import type { Rules, SheetSource, State } from './system.ts';

/** A word on a roll. Its id becomes one of the roll's tags. */
export interface Option extends OptionFacts {
  /** The tags of the rolls that it fits, and those rolls in words. */
  fits: string[];
  isFor: string;
  /** The flag that the roller must have. */
  needs?: string;
  effects?(count: number): Effect[];
  /** What it means besides its effects. */
  meaning?: string;
  /** Its name on a roll, where that holds its number. */
  named?(count: number): string;
  /** Whether it stays on for the rest of the roller's turn. */
  lasts?: boolean;
  /** The condition that it leaves the roller with. */
  leaves?: string;
}

export interface Chosen {
  option: Option;
  count: number;
}

export function nameOfChosen({ option, count }: Chosen): string {
  return option.named?.(count) ?? option.name;
}

export function optionOf({ options, facts }: Rules, id: string): Option {
  const option = options.find((one) => one.id === id) ?? featureOptionOf(id);
  return option ?? refuse(`${facts.title} has no option called ${id}.`);
}

/** The options that were asked for, less any that were turned off. */
export function typedOptions(rules: Rules, typed: Options): Chosen[] {
  return Object.entries(typed)
    .map(([id, count]) => ({ option: optionOf(rules, id), count }))
    .filter(({ count }) => count !== 0);
}

export function fitsRoll({ fits, needs }: Option, tags: string[], sources: SheetSource[]): boolean {
  return holds(fits, tags) && (!needs || flagOf(sources, needs) > 0);
}

export function refuseMiscounted({ option, count }: Chosen): void {
  const { least, most } = option.count ?? { least: 1, most: 1 };
  if (count < least || count > most) refuse(`“${option.name}” takes a number from ${least} to ${most}.`);
}

/** The options that count on a roll: those that are on for the turn and fit it, and those typed, which must. */
export function chooseOptions(
  rules: Rules,
  roller: State,
  sources: SheetSource[],
  tags: string[],
  typed: Options,
): Chosen[] {
  const asked = typedOptions(rules, typed);
  for (const { option, count } of asked) {
    const { name, set, isFor } = option;

    const rival = asked.find((other) => set && other.option.set === set && other.option !== option);
    if (!fitsRoll(option, tags, sources)) refuse(`“${name}” is for ${isFor}.`);
    refuseMiscounted({ option, count });
    if (rival) refuse(`A roll takes “${name}” or “${rival.option.name}”, and not both.`);
  }
  const kept = roller.conditions
    .flatMap(({ option }) => (option && !Object.hasOwn(typed, option.id) ? option : []))
    .map(({ id, count }) => ({ option: optionOf(rules, id), count }))
    .filter(({ option }) => fitsRoll(option, tags, sources));
  return [...kept, ...asked];
}

export function optionSource(chosen: Chosen): SheetSource {
  return { kind: 'state', name: nameOfChosen(chosen), effects: chosen.option.effects?.(chosen.count) ?? [] };
}

/** What options do to whoever chooses them. Outside a fight there is no turn for one to last. */
export function optionChanges(rules: Rules, options: Options, inFight: boolean, who: number): AimedChange[] {
  return typedOptions(rules, options).flatMap((chosen) => {
    const { id, name, lasts, leaves } = chosen.option;
    const kept = afflict(who, name, { until: 'thisTurn', option: { id, count: chosen.count } });
    return [...(lasts && inFight ? [kept] : []), ...(leaves ? [afflict(who, leaves)] : [])];
  });
}

/** A condition that keeps an option on for the next roll that it fits. */
export function forNextRoll(who: number | null, name: string, option: string, until: Until): AimedChange {
  return afflict(who, name, { until, once: true, option: { id: option, count: 1 } });
}

/** Options with some changed. One that is switched on takes the place of the others in its set. */
export function withOptions(rules: Rules, before: Options, changed: Options): Options {
  const sets = typedOptions(rules, changed).flatMap(({ option }) => option.set ?? []);
  const kept = Object.entries(before).filter(([id]) => !sets.includes(optionOf(rules, id).set ?? ''));
  return { ...Object.fromEntries(kept), ...changed };
}

export function factsOf({ id, name, words, seldom, ambient, set, count, countsBonus }: Option): OptionFacts {
  return { id, name, words, seldom, ambient, set, count, countsBonus };
}
