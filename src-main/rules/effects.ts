import type { Effect, Feature } from '#shared/effects';
import type { Check, Modifier, Purpose } from '#shared/roll';
import type { Switch } from '#shared/views';
import { amountWords, shortTrait } from '#shared/words';
import { covers, sameName, wordsOf } from './names.ts';
import type { Bearer, Rules, SheetSource } from './system.ts';

/** An edition's features by name, as a GM could read them. */
export type Catalogue = Record<string, Effect[]>;

export function onRolls(amount: number, traits: string[] | null = null): Effect {
  return { on: 'roll', amount, traits, action: null };
}

export function againstThem(amount: number): Effect {
  return { on: 'against', amount, traits: null, action: null };
}

export function onDamage(amount: number | string): Effect {
  return { on: 'damage', amount };
}

export function flag(name: string, amount = 1): Effect {
  return { on: 'flag', flag: name, amount };
}

/** The same for "Imp. Level Headed", "Level-Headed (Improved)" and "improved levelheaded". */
function catalogueKey(name: string): string {
  const words = wordsOf(name).filter((word) => word !== 'minor' && word !== 'major');
  const plain = words.filter((word) => word !== 'imp' && word !== 'improved');
  return `${plain.length < words.length ? 'improved ' : ''}${plain.join('')}`;
}

/** Returns the function that gives a feature its effects: its own, or else the catalogue's, and the catalogue's flags. */
export function featureSources(catalogue: Catalogue): (feature: Feature) => SheetSource {
  const rows = new Map(Object.entries(catalogue).map(([name, effects]) => [catalogueKey(name), effects]));
  return ({ name, effects }) => {
    const listed = rows.get(catalogueKey(name)) ?? [];
    const kept = effects.length > 0 ? listed.filter(({ on }) => on === 'flag') : listed;
    return { kind: 'feature', name, effects: [...effects, ...kept] };
  };
}

/** What effects are being asked for. */
export type Occasion =
  | { on: 'roll' | 'against'; trait: string; action: string | null }
  | { on: 'damage' }
  | { on: 'flag'; flag: string };

function applies(effect: Effect, occasion: Occasion): boolean {
  if (effect.on !== occasion.on) return false;
  if (effect.on === 'flag' && occasion.on === 'flag') return effect.flag === occasion.flag;
  if (!('traits' in effect && 'trait' in occasion)) return true;
  const { trait, action } = occasion;
  const isNamed = (named: string): boolean => covers(named, trait) || sameName(named, shortTrait(trait));
  return (effect.action === null || effect.action === action) && (effect.traits?.some(isNamed) ?? true);
}

export interface Gathered {
  source: SheetSource;
  effect: Effect;
}

/** The one place where effects are found: for a preview, a roll, an amendment, odds, damage and initiative. */
export function gather(rules: Rules, { sheet, conditions, granted }: Bearer, occasion: Occasion): Gathered[] {
  const known = conditions.filter(({ name }) => Object.hasOwn(rules.conditions, name));
  const states = [...known.map(({ name }) => ({ name, effects: rules.conditions[name] ?? [] })), ...granted];
  const sources: SheetSource[] = [
    ...rules.sheets.sources(sheet),
    ...states.map((source) => ({ ...source, kind: 'state' as const })),
  ];
  return sources.flatMap((source) =>
    source.effects
      .filter((effect) => effect.amount !== 0 && applies(effect, occasion))
      .map((effect) => ({ source, effect })),
  );
}

/** The most that any one source gives a flag, so that an improved Edge takes the place of the plain one. */
export function flagOf(rules: Rules, bearer: Bearer, name: string): number {
  const gathered = gather(rules, bearer, { on: 'flag', flag: name });
  return Math.max(0, ...gathered.map(({ effect }) => Number(effect.amount)));
}

function modifierOf({ source, effect }: Gathered): Modifier {
  const modifier = { name: source.name, value: Number(effect.amount) };
  if (effect.on === 'against') return { ...modifier, from: 'opponent' };
  const onEveryRoll = effect.on === 'roll' && effect.traits === null && effect.action === null;
  return onEveryRoll ? { ...modifier, from: 'roller' } : modifier;
}

export interface Circumstances {
  purpose?: Purpose | null;
  opponent?: Bearer | null;
  /** Whether a source is left out of this roll. */
  without?: (source: SheetSource) => boolean;
}

/** What someone rolls for a trait, with every effect that bears on it. */
export function checkOf(
  rules: Rules,
  bearer: Bearer,
  trait: string,
  circumstances: Circumstances = {},
): Check {
  const { purpose = null, opponent, without = () => false } = circumstances;
  const action = purpose?.kind ?? null;
  const own = gather(rules, bearer, { on: 'roll', trait, action }).filter(({ source }) => !without(source));
  const against = opponent ? gather(rules, opponent, { on: 'against', trait, action }) : [];
  const check = rules.tests.check(bearer.sheet, trait, purpose);
  return { ...check, modifiers: [...check.modifiers, ...[...own, ...against].map(modifierOf)] };
}

/** The features that bear on a roll, which the GM can switch off for it. */
export function switchable(rules: Rules, bearer: Bearer, trait: string, action: string | null): Switch[] {
  const { dealsDamage } = rules.actions.find(({ facts }) => facts.kind === action) ?? {};
  const damage = dealsDamage ? gather(rules, bearer, { on: 'damage' }) : [];
  return [...gather(rules, bearer, { on: 'roll', trait, action }), ...damage]
    .filter(({ source }) => source.kind === 'feature')
    .map(({ source: { name }, effect }) => ({
      name,
      label: `${amountWords(effect.amount)} ${name}${effect.on === 'damage' ? ' on damage' : ''}`,
    }));
}

/** A modifier to spread into a list, where a zero is left out. */
export function unlessZero(name: string, value: number): Modifier[] {
  return value === 0 ? [] : [{ name, value }];
}
