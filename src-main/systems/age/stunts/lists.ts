import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '#shared/effects';
import type { Edit } from '#shared/fields';
import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/refusal';
import { ageHouseRulesSchema, stuntSchema, type Stunt } from '#shared/systems/age/play';
import { STUNT_KINDS, stuntKey } from '#shared/systems/age/stunts';
import type { HouseRules } from '#shared/systems/registry';
import { counted } from '#shared/words';
import { inContext, unlessRefused } from '../../../rules/context.ts';
import { effectsWords, readEffects } from '../../../rules/effect-words.ts';
import { capitalized, sameName } from '../../../rules/names.ts';
import type { ListRules, Rules } from '../../../rules/system.ts';
import type { AgeEdition } from '../editions.ts';
import { stuntsOf } from './prices.ts';
import { british, readPrice, readStunts, type ReadStunt } from './reading.ts';

// The campaign's lists: writing in them, and adding another campaign's.

const houseRulesWith = (stunts: Stunt[]): HouseRules => ageHouseRulesSchema.parse({ system: 'age', stunts });

const isSameStunt = (one: string, other: string): boolean => sameName(british(one), british(other));

/** Two stunts clash if one roll could offer both. */
function clashes(one: Pick<Stunt, 'name' | 'kind'>, other: Stunt): boolean {
  return (
    isSameStunt(one.name, other.name) && (one.kind === other.kind || one.kind === null || other.kind === null)
  );
}

function stuntEffects(rules: Rules, words: string): Effect[] {
  const effects = readEffects(rules, null, words.replace(/ each$/i, '').replace(/ (on one target)/i, '; $1'));
  if (effects.some(({ on }) => on === 'reroll')) refuse('A stunt cannot change a reroll.');
  return effects;
}

/** A stunt that is on the list already, or is built in, keeps whatever the text does not state. */
function withRead(
  edition: AgeEdition,
  rules: Rules,
  stunts: Stunt[],
  { name, kind, price, text }: ReadStunt,
): Stunt[] {
  const place = stunts.findIndex((other) => clashes({ name, kind }, other));
  const known = stunts[place] ?? edition.stunts.find((other) => isSameStunt(other.name, name));
  const { cost, maxCost } = price ?? known ?? refuse(`What does ${name} cost? Write it like “${name} 2”.`);
  const effects = text ? unlessRefused(() => stuntEffects(rules, text)) : undefined;
  const stunt = inContext(name, () =>
    stuntSchema.parse({
      name:
        known?.name ??
        (name === name.toLowerCase() || name === name.toUpperCase() ? capitalized(name.toLowerCase()) : name),
      kind: kind ?? (place < 0 ? null : known?.kind),
      cost,
      maxCost,
      text: (effects ? '' : text) || known?.text,
      effects: effects ?? known?.effects,
    }),
  );
  return place < 0 ? [...stunts, stunt] : stunts.with(place, stunt);
}

function written(
  edition: AgeEdition,
  rules: Rules,
  stunts: Stunt[],
  [where, field]: Edit['path'],
  text: string,
): [Stunt[], label: string] {
  if (where === 'builtIn') {
    const further = edition.furtherStunts.filter(({ kind }) => kind === field);
    const missing = (field ? further : edition.stunts).filter(
      (stunt) => !stunts.some((other) => clashes(stunt, other)),
    );
    if (field && further.length === 0) refuse(`Openroll has no such list for ${edition.title}.`);
    if (missing.length === 0) refuse('Every built-in stunt is on your lists.');
    return [[...stunts, ...missing], `Add ${counted(missing.length, 'built-in stunt')}`];
  }
  if (typeof where === 'number') {
    const stunt = stunts[where] ?? refuse('That is no longer there.');
    const change = field === 'cost' ? readPrice(text) : { effects: stuntEffects(rules, text) };
    return [stunts.with(where, { ...stunt, ...change }), `Edit ${stunt.name}`];
  }
  const read = readStunts(text, STUNT_KINDS.find((kind) => kind === where) ?? null);
  if (read.length === 0) refuse('There is no stunt in that. Write one like “Mighty Blow 2”.');
  if (read.length > LIMITS.listRows) refuse(`A campaign can have at most ${LIMITS.listRows} stunts.`);
  const all = read.reduce((list, one) => withRead(edition, rules, list, one), stunts);
  return [all, `Write ${read.length === 1 ? read[0]?.name : counted(read.length, 'stunt')} in the lists`];
}

/** What the other GM never touched brings nothing new to a list that has it, or to another edition. What this one has touched stays. */
function merge(
  edition: AgeEdition,
  own: Stunt[],
  theirs: Stunt[],
  theirStart: Stunt[],
): ReturnType<ListRules['merge']> {
  const isAmong = (list: Stunt[], stunt: Stunt): boolean =>
    list.some((other) => isDeepStrictEqual(other, stunt));
  const stunts = [...own];
  const taken: string[] = [];
  const kept: string[] = [];
  for (const stunt of theirs) {
    const place = stunts.findIndex((other) => clashes(stunt, other));
    const mine = stunts[place];
    if (isAmong(stunts, stunt) || (isAmong(theirStart, stunt) && (mine || !isAmong(edition.stunts, stunt))))
      continue;
    if (mine && !isAmong(edition.stunts, mine)) {
      kept.push(mine.name);
      continue;
    }
    stunts[mine ? place : stunts.length] = stunt;
    taken.push(stunt.name);
  }
  return {
    houseRules: houseRulesWith(stunts),
    words: taken.length > 0 ? counted(taken.length, 'stunt') : '',
    remarks: [
      taken.join(', '),
      kept.length > 0 &&
        `Yours ${kept.length > 1 ? 'differ, and stay' : 'differs, and stays'}: ${kept.join(', ')}`,
    ].flatMap((line) => line || []),
  };
}

export function stuntLists(edition: AgeEdition): ListRules {
  return {
    starting: { system: 'age', stunts: edition.stunts },
    check(houseRules) {
      const stunts = stuntsOf(houseRules);
      const twin = stunts.find((stunt, place) => stunts.findIndex((other) => clashes(stunt, other)) < place);
      if (twin) refuse(`${twin.name} is on the list already.`);
    },
    write(houseRules, path, text, rules) {
      const [stunts, label] = written(edition, rules, stuntsOf(houseRules), path, text);
      return { houseRules: houseRulesWith(stunts), label };
    },
    effectWords: (houseRules, rules) =>
      Object.fromEntries(
        stuntsOf(houseRules).map((stunt) => [stuntKey(stunt), effectsWords(rules, stunt.effects)]),
      ),
    merge: (own, theirs, theirStart) => merge(edition, stuntsOf(own), stuntsOf(theirs), stuntsOf(theirStart)),
  };
}
