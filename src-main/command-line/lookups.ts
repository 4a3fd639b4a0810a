import type { Challenge } from '#shared/challenge';
import type { Character } from '#shared/character';
import type { Rung } from '#shared/edition';
import { refuse } from '#shared/refusal';
import type { Counter } from '#shared/scene';
import type { Sheet } from '#shared/systems/registry';
import { shortTrait, withoutNumber } from '#shared/words';
import { followUpContext, rollFor } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { roster } from '../model/roster.ts';
import { secrecyWordLike } from '../model/secrecy-words.ts';
import type { Choice, FollowUp } from '../rules/mechanics.ts';
import {
  bestMatches,
  fold,
  matchNames,
  refuseAmbiguous,
  sameName,
  splitBrackets,
  withAlternative,
  wordsOf,
} from '../rules/names.ts';
import type { Line } from './command.ts';
import { isReserved, isSmallWord, unquoted, VISIBILITIES, type Lookup, type Reader } from './reader.ts';

/** A name as it must be typed: in quotes if it has signs that mean something on the line. */
export function spelled(name: string): string {
  return /^\p{L}[\p{L}\p{M}\p{N} '’.]*$/u.test(name) ? name : `"${name.replace(/["“”]/g, '')}"`;
}

export function among<T>(choices: readonly T[], name: (choice: T) => string): Lookup<T> {
  return { find: (text) => bestMatches(text, choices, (one) => withAlternative(name(one))), name };
}

/** "the roof clock" is the counter The roof falls, but "the clock" names none. */
export function amongCounters(counters: readonly Counter[]): Lookup<Counter> {
  const byName = among(counters, ({ name }) => name);
  const find = (text: string): Counter[] => {
    const found = /^(?:the|an?)$/i.test(text) ? [] : byName.find(text);
    const [, name] = /^(?:the )?(?!(?:the|an?) )(.+) (?:clock|counter)$/i.exec(text) ?? [];
    return found.length > 0 || !name ? found : wholeWords(byName).find(name);
  };
  return { ...byName, find };
}

/** The roster, less a sheet outside the scene whose copies are in it: "bandit" then means one of those. */
export function inPlay(game: ReadonlyGame): Character[] {
  const everyone = roster(game);
  const copied = new Set(everyone.filter(({ group }) => group).map(({ name }) => withoutNumber(name)));
  return everyone.filter(({ inScene, name }) => inScene || !copied.has(name));
}

const NAMES: ((character: Character) => string)[] = [
  ({ name }) => name,
  ({ alias }) => alias,
  ({ group }) => group?.name ?? '',
  // "drowned 2" is Drowned Man 2.
  ({ name }) => name.replace(/ .* (?=\d+$)/, ' '),
];

/** "thug 3" for "thug3's". */
function asName(text: string): string {
  return text.replace(/'s$/i, '').replace(/(?<=\p{L})(?=\d+$)/u, ' ');
}

export function characters(choices: Character[]): Lookup<Character> {
  return {
    // By itself "the" is not The Kelt.
    find: (text) =>
      (fold(text) === 'the' ? [] : NAMES)
        .values()
        .map((nameOf) => bestMatches(asName(text), choices, nameOf))
        .find(({ length }) => length > 0) ?? [],
    name: ({ name }) => name,
    alias: ({ alias }) => alias,
    spelling: ({ name }) => spelled(name),
  };
}

/** The sheet's traits, then the edition's, then whatever a running challenge lists. */
export function traits({ rules, campaign }: ReadonlyGame, sheet: Sheet | null): Lookup<string> {
  const find = (text: string): string[] => {
    const known = rules.sheets.findTrait(sheet, text);
    const inside = splitBrackets(text)?.[1] ?? '';
    const isClause = isReserved(inside) || rules.facts.ladder.some(({ name }) => sameName(name, inside));
    const { own, other } = inside ? rules.sheets.traits(sheet) : { own: [], other: [] };
    if (isClause && !known.some((trait) => own.includes(trait))) refuse(`“${inside}” goes without brackets.`);
    const meant = wordsOf(inside).map(secrecyWordLike).find(Boolean);
    if (meant && known.length > 0 && !known.some((trait) => own.includes(trait) || other.includes(trait)))
      refuse(
        `Did you mean “${meant}”? It goes without brackets. A trait by that name has to be on the sheet.`,
      );
    if (known.length > 0) return known;
    const running = campaign.challenges.all().filter(({ status }) => status === 'running');
    return matchNames(text, [
      ...new Set(running.flatMap(({ approaches }) => approaches.map(({ trait }) => trait))),
    ]);
  };
  const spelling = (trait: string): string => {
    const [found, ...others] = find(shortTrait(trait));
    return found === trait &&
      others.length === 0 &&
      rules.facts.traitGroups.some(({ name }) => trait.startsWith(`${name} (`))
      ? shortTrait(trait)
      : trait;
  };
  return { find, name: (trait) => trait, spelling };
}

export function difficulties({ rules }: ReadonlyGame): Lookup<Rung> {
  return among(rules.facts.ladder, ({ name }) => name);
}

/** Where a trait is optional, "hard" is the difficulty and not the start of some trait's name. */
export function startsWithRung({ game, reader }: Line): boolean {
  return reader.readings(difficulties(game)).length > 0;
}

export function challenges(choices: readonly Challenge[]): Lookup<Challenge> {
  return among(choices, ({ title }) => title);
}

export function quotedCharacter({ game, reader }: Line, choices = roster(game)): Character | null {
  const token = reader.peek();
  const by = (field: 'name' | 'alias'): Character | undefined =>
    choices.find((one) => token?.kind === 'quoted' && one[field] && sameName(one[field], token.value));
  const character = by('name') ?? by('alias');
  if (character) reader.take('quoted');
  return character ?? null;
}

export function maybeCharacter(line: Line, choices?: Character[]): Character | null {
  return quotedCharacter(line, choices) ?? line.reader.name(characters(choices ?? inPlay(line.game)));
}

/** Reads a character's name. `missing` is the question to ask if the line has ended. */
export function needCharacter(line: Line, missing: string): Character {
  const { reader } = line;
  return maybeCharacter(line) ?? refuse(reader.done ? missing : `Nobody is called “${reader.nextText}”.`);
}

/** Where a name is one of several things that can come next, it is not begun by a small word or a slip for "secret". */
export function strictly<T>(lookup: Lookup<T>): Lookup<T> {
  const find = (text: string): T[] => {
    if (isSmallWord(text) || /^\d/.test(text)) return [];
    const word = fold(text);
    const mayHide =
      secrecyWordLike(word) || (word.length > 2 && VISIBILITIES.some((one) => one.startsWith(word)));
    return lookup.find(text).filter((found) => !mayHide || wordsOf(lookup.name(found)).includes(word));
  };
  return { ...lookup, find };
}

/** Only by whole words of a name, and never by the start of one. */
export function wholeWords<T>(lookup: Lookup<T>): Lookup<T> {
  const find = (text: string): T[] =>
    lookup
      .find(text)
      .filter((found) =>
        wordsOf(text).every((word) =>
          wordsOf(`${lookup.name(found)} ${lookup.alias?.(found) ?? ''}`).includes(word),
        ),
      );
  return { ...lookup, find };
}

/** What the whole rest of the line names, in the first of the lookups that has it. */
export function pickByRest<T>(reader: Reader, lookups: Lookup<T>[]): T | null {
  const from = reader.line.length - reader.line.slice(reader.at).trimStart().length;
  const typed = unquoted(reader.rest);
  for (const text of [typed, typed.replace(/^(the|an?) /i, '')]) {
    for (const { find, name } of lookups) {
      const [only, ...others] = find(text);
      if (only === undefined) continue;
      reader.takeRest();
      reader.suggest(from, [only, ...others].map(name));
      return others.length > 0 ? refuseAmbiguous(text, [only, ...others].map(name)) : only;
    }
  }
  return null;
}

/** The members of a group by its name or the start of it, or one character. */
export function characterOrGroup(line: Line, missing: string): Character[] {
  const { game, reader } = line;
  const everyone = roster(game);
  const groups = [...Map.groupBy(everyone, ({ group }) => group?.id).values()].filter(
    ([first]) => first?.group,
  );
  const members = reader.firstOf([
    () => {
      const character = maybeCharacter(
        line,
        everyone.filter(({ inScene }) => inScene),
      );
      return character && [character];
    },
    () => reader.name(among(groups, ([first]) => first?.group?.name ?? '')),
  ]);
  return members ?? [needCharacter(line, missing)];
}

export function choicesOf(game: ReadonlyGame, followUp: FollowUp, who: number | null = null): Choice[] {
  return followUp.choices?.(followUpContext(game), () => rollFor(game, followUp, { entry: null, who })) ?? [];
}

export function amongChoices(choices: Choice[]): Lookup<Choice> {
  return { find: (text) => bestMatches(text, choices, ({ names }) => names), name: ({ value }) => value };
}
