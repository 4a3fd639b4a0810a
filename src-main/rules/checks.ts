import type { Source } from '#shared/effects';
import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import type { Modifier, Purpose, Side } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import type { OptionView, Switch } from '#shared/views';
import { amountWords, shortTrait } from '#shared/words';
import { asModifier, gather, strongest, type Gathered } from './effects.ts';
import { featureOptions, isOptional } from './feature-options.ts';
import { chooseOptions, factsOf, fitsRoll, optionSource, type Option } from './options.ts';
import type { Bearer, Rules, SheetSource, State } from './system.ts';

/** The tag of a roll that its roller chooses to make, unlike a roll to resist or to recover. */
export const ACTING = 'acting';
/** The tag of a roll that damage can follow. */
export const BLOW = 'blow';

/** The tag of the first side of an opposed test. */
export const OPPOSED = 'opposed';

export interface Circumstances {
  purpose?: Purpose | null;
  opponent?: Bearer | null;
  tags?: string[];
  /** Left out where none can be chosen. */
  options?: Options;
  /** What the action itself brings. */
  sources?: Source[];
  /** Whether a source is left out of this roll. */
  without?: (source: SheetSource) => boolean;
}

/** What someone is about to roll, and all that was weighed for it. */
export interface Weighed extends Pick<Side, 'check' | 'tags' | 'carries'> {
  options: OptionView[];
  switchable: Switch[];
}

export function sheetInEffect({ sheets }: Rules, state: State): Sheet {
  return sheets.inEffect?.(state) ?? state.sheet;
}

/** The tag of a roll against this character. */
export function atTag(id: number): string {
  return `at ${id}`;
}

function modifierOf(gathered: Gathered): Modifier {
  const { effect } = gathered;
  const modifier = asModifier(gathered);
  if (effect.on === 'against') return { ...modifier, from: 'opponent' };
  const onEveryRoll = effect.on === 'roll' && effect.traits === null && effect.when.length === 0;
  return onEveryRoll && !effect.group ? { ...modifier, from: 'roller' } : modifier;
}

function switchOf({ source: { name }, effect }: Gathered): Switch {
  return {
    name,
    label: `${amountWords(effect.amount)} ${name}${effect.on === 'damage' ? ' on damage' : ''}`,
  };
}

/** The effects on a roll, and on any damage that follows it. */
function gatheredOn(sources: SheetSource[], trait: string, tags: string[]): Gathered[] {
  const onDamage = tags.includes(BLOW) ? gather(sources, { on: 'damage', tags }) : [];
  return [...gather(sources, { on: 'roll', trait, tags }), ...onDamage];
}

/** What someone rolls for a trait, with every effect and option that bears on it. */
export function weigh(
  rules: Rules,
  bearer: Bearer,
  trait: string,
  circumstances: Circumstances = {},
): Weighed {
  const { purpose = null, opponent = null, tags: given = [ACTING], without = () => false } = circumstances;
  const own = rules.sheets.sources(bearer);
  const chosen = chooseOptions(rules, bearer, own, given, circumstances.options ?? {});
  const tags = [
    ...given,
    ...chosen.map(({ option }) => option.id),
    ...(opponent ? [atTag(opponent.id)] : []),
  ];

  const theirs = opponent ? rules.sheets.sources(opponent) : [];
  const brought = (circumstances.sources ?? []).map((source) => ({ ...source, kind: 'state' as const }));
  const sources = [...own, ...chosen.map(optionSource), ...brought];

  const all = gatheredOn(sources, trait, tags);
  const onRoll = all.filter(({ effect }) => effect.on === 'roll');
  const onItsDamage = all.filter(({ effect }) => effect.on === 'damage');
  const bears = ({ id }: Option): boolean =>
    gatheredOn(own, trait, [...tags, id]).some(({ effect }) => 'when' in effect && effect.when.includes(id));
  const fitting = [
    ...rules.options.filter((option) => fitsRoll(option, given, own)),
    ...featureOptions(bearer.sheet).filter(bears),
  ];
  const idle = chosen.find(({ option }) => !fitting.some(({ id }) => id === option.id));
  if (idle) refuse(`“${idle.option.name}” is for ${idle.option.isFor}.`);
  const counts = ({ source }: Gathered): boolean => !without(source);
  const gathered = strongest([...onRoll.filter(counts), ...gather(theirs, { on: 'against', trait, tags })]);
  const check = rules.tests.check(sheetInEffect(rules, bearer), trait, purpose, tags);
  const offsets = rules.tests.offsets?.(gathered, tags, theirs) ?? [];
  return {
    check: { ...check, modifiers: [...check.modifiers, ...gathered.map(modifierOf), ...offsets] },
    tags,
    carries: strongest(onItsDamage.filter(counts)).map(({ source, effect }) => ({
      name: source.name,
      amount: effect.amount,
    })),
    options: (circumstances.options ? fitting : []).map((option) => ({
      ...factsOf(option),
      amount: option.count
        ? null
        : Number(option.effects?.(1).find(({ on }) => on === 'roll')?.amount) || null,
      value: chosen.find((one) => one.option.id === option.id)?.count ?? 0,
    })),
    switchable: all
      .filter(({ source, effect }) => source.kind === 'feature' && !isOptional(effect))
      .map(switchOf),
  };
}

/** What any test does to whoever makes it: what serves for one roll has served. */
export function usingUp(who: number, { check, tags }: Side): AimedChange {
  return { who, change: { kind: 'useUp', trait: check.trait, tags } };
}

/** What someone rolls against a trait, unless the GM says otherwise. */
export function traitAgainst({ opposedBy, sheets }: Rules, sheet: Sheet, trait: string): string | undefined {
  return sheets.findTrait(sheet, opposedBy[shortTrait(trait)] ?? trait)[0];
}
