import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { present } from '../model/roster.ts';
import { secrecyWordLike } from '../model/secrecy-words.ts';
import { plainText } from '../rules/dice/faces.ts';
import { itemKey } from '../rules/gear.ts';
import { fold, wordsOf } from '../rules/names.ts';
import { plural, singular } from '../rules/plurals.ts';
import { GENERAL_SAYINGS } from '../rules/sayings.ts';
import type { Rules } from '../rules/system.ts';
import { INJURY_WORDS } from './harm-lines.ts';

// Other ways of reading a line that was refused. Each is the line with one thing said differently.

const QUOTED = /"[^"]*"?/g;
const ENDING = /(?:es|s|ed)$/i;
const AMOUNT_LAST = /^(.+) (\p{L}+) +([+-]\d+) *$/u;
const FILLERS = /(?<=^| )(?<!learns? )(?:an?|the|his|her|makes?) /gi;
const FOR_THE_FALLEN = /\b(?:heal|reviv|rais|wake)/i;
const SHORTEST_STEM = 4;
/** Words that were put in another order than the line's, each with that order. */
const ORDERS: [RegExp, string][] = [
  [/^ *(veiled|public):? +(.+)$/i, '$2 $1'],
  [/^(.+) (group|add|remove|show|unmask|unhide|tick|start|play) *$/i, '$2 $1'],
  [/^(.+) (\S+) ends *$/i, '$1 ends $2'],
  [/^ *(?:remove|clear|end|cure) (.+) (?:from|on|off) (.+)$/i, '$2 remove $1'],
  [/^ *(?:remove|clear) (?!.*d\d)(.+) (\S+) *$/i, '$1 remove $2'],
  [/^ *(?:remove|clear) (?!.*(?:d\d|clock|counter))(\S+) (.+)$/i, '$2 remove $1'],
  [/^ *(?:add )?([+-]\d+) *$/i, 'amend $1'],
  [
    /^[ ,]*(?:(?:oops|amend),? )?(?:the |that )?(?:(damage)|roll|dice) (?:was|were|should be|to) (\d[\d ]*?)(?:,? not [\d ]+)? *$/i,
    'amend $1 = $2',
  ],
  [/^[ ,]*(?:oops,? )?(?:that|it) was (\d+) damage(?:,? not \d+)? *$/i, 'amend damage = total $1'],
  [/^ *(tick .+) twice *$/i, '$1 2'],
  [/^(.*\b(?:treat|heal|healing|tend|bind)s? .+)['’]s (?:wounds?|injur(?:y|ies))(.*)$/i, '$1$2'],
  [/^ *(?:remove|clear|end|cure) (.+?)['’]s (.+)$/i, '$1 remove $2'],
  [/^(.+ (?:roll|attack|shot|test)) (?:had|was|should have had) (.+)$/i, 'amend $1 $2'],
  [/^(.+ takes?) (\p{L}+) damage (\d.*)$/iu, '$1 $3 $2'],
  [
    /^( *secret(?:ly)?:? +|)(.+) vs (?:the )?((?:party|everyone|heroes) \p{L}+(?: [+-]\d+)?)(.*)$/iu,
    '$1$3 resisting $2$4',
  ],
  [/^ *(\p{L}+ table) (\p{L}+)(.*)$/iu, '$2 $1$3'],
  [/^ *(?:take )?(?:a )?(\d+)[ -]min\w* break *$/i, 'break $1'],
  [/^ *(?:(?:the )?(?:gm|i) )?takes? (.+ from .+)$/i, 'spend $1'],
  [/^ *(?:the )?(?:gm|i) (?:gets?|gains?|takes?) (.+)$/i, 'give gm $1'],
  [/^(.+?)(?<! vs) ("[^"]+" [dse+-]\d.*)$/i, '$1 vs $2'],
  [/^(.*damage.* [+-]\d+) (?:for |from )?(?:silver|holy|cold iron|(?:\w+ )?weakness)\b(.*)$/i, '$1$2'],
  [/^(.+ \d*d\d+) (?:inch(?:es)?|feet|yards|met(?:er|re)s|squares)\b(.*)$/i, '$1$2'],
  [/^(.+ (?:gets?|has|have) [+-]\d+) (for \d+ rounds?) *$/i, '$1 all rolls $2'],
  [/^(.+ fatigue) (\+?1) *$/i, '$1'],
];

interface Saying {
  pattern: RegExp;
  meaning: string;
}

const KNOWN = new WeakMap<Rules, Saying[]>();

/** The longest phrase first, so that "fight over" is tried before "fight". */
function sayingsOf(rules: Rules): Saying[] {
  const sayings =
    KNOWN.get(rules) ??
    [rules.sayings, GENERAL_SAYINGS]
      .flatMap(Object.entries)
      .flatMap(([meaning, phrases]: [string, string]) =>
        phrases.split(', ').map((phrase) => ({ phrase, meaning })),
      )
      .sort((a, b) => b.phrase.length - a.phrase.length)
      .map(({ phrase, meaning }) => ({ meaning, pattern: patternOf(phrase) }));
  KNOWN.set(rules, sayings);
  return sayings;
}

function patternOf(phrase: string): RegExp {
  const [verb = '', ...rest] = phrase.split(' ');
  const forms = [verb, `${verb}e?s`, plural(verb)].join('|');
  return new RegExp(
    `(?<=^|[ ,])${[`(?:${forms})`, ...rest].join(',? +').replaceAll('*', '([^ ,]+)')}(?=$|[ ,:])`,
    'i',
  );
}

/** By the name that a line gives them: the one member of a group who is still up. */
function lastStanding(game: ReadonlyGame, line: string): Saying[] {
  if (FOR_THE_FALLEN.test(line)) return [];
  const groups = Map.groupBy(present(game), ({ numbered }) => numbered?.stem ?? '');
  return [...groups].flatMap(([stem, members]) => {
    const [only, ...others] = members.filter((one) => isUp(game, one) && !one.hidden);
    const words = `(?:${fold(stem)}|${wordsOf(stem).at(-1)})`;
    const pattern = new RegExp(`(?<=^|[ ,])${words}(?=$|[ ,])(?! *\\d)`, 'i');
    return stem && only && others.length === 0 && members.length > 1 ? { pattern, meaning: only.name } : [];
  });
}

/** "The crew" is not the party while a Ghost Crew is here. */
function isInAName(game: ReadonlyGame, words: string): boolean {
  return present(game).some(({ name }) => wordsOf(name).includes(wordsOf(words).at(-1) ?? ''));
}

export function rewordings(game: ReadonlyGame, typed: string): string[] {
  const { rules } = game;
  const line = plainText(typed);
  const outsideQuotes = line.replace(QUOTED, (text) => '"'.repeat(text.length));
  const replacing = ({ index, 0: { length } }: RegExpExecArray, text: string): string =>
    typed.slice(0, index) + text + typed.slice(index + length);
  const bySaying = [...lastStanding(game, line), ...sayingsOf(rules)].flatMap(({ pattern, meaning }) => {
    const found = pattern.exec(outsideQuotes);
    return found && !(meaning === 'party' && isInAName(game, found[0]))
      ? replacing(
          found,
          meaning.replace('*', () => found[1] ?? ''),
        )
      : [];
  });
  // "climbs" is the start of Climbing, once it has lost its ending.
  const byStem = [...outsideQuotes.matchAll(/\p{L}+/gu)].flatMap((found) => {
    const [word] = found;
    const stems =
      ENDING.test(word) && !secrecyWordLike(fold(word)) ? [word.slice(0, -1), word.slice(0, -2)] : [];
    const isTrait = (stem: string): boolean =>
      stem.length >= SHORTEST_STEM && rules.sheets.findTrait(null, stem).length > 0;
    return stems.filter(isTrait).map((stem) => replacing(found, stem));
  });
  // Several attack "with knives".
  const byPlural = [...outsideQuotes.matchAll(/(?<=\bwith (?:their )?)\p{L}+s\b/giu)].map((found) =>
    replacing(found, singular(found[0])),
  );
  const byOrder = ORDERS.flatMap(([pattern, order]) =>
    pattern.test(line) ? typed.replace(pattern, order) : [],
  );
  // "hp -5" is "-5 hp". After an option such a number would restate it, and count twice.
  const [, before, what = '', amount] = AMOUNT_LAST.exec(typed) ?? [];
  const amounts = [...rules.resources.flatMap(({ words }) => words), ...INJURY_WORDS, 'fatigue'];
  const byAmount =
    amounts.includes(fold(what)) || amounts.includes(itemKey(what)) ? [`${before} ${amount} ${what}`] : [];
  const byFiller = [typed.replace(FILLERS, (word, at) => (outsideQuotes[at] === '"' ? word : ''))].filter(
    (text) => text !== typed,
  );
  return [...bySaying, ...byFiller, ...byStem, ...byPlural, ...byOrder, ...byAmount];
}
