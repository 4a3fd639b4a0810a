import type { Thing } from '#shared/contract/characters';
import { refuse } from '#shared/refusal';
import { listed, NUMBER_WORDS } from '#shared/words';
import type { ReadonlyGame } from '../model/game.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { isSlipOf } from '../model/slips.ts';
import { plainText } from '../rules/dice/faces.ts';
import { itemKey, readCount } from '../rules/gear.ts';
import type { Resource } from '../rules/mechanics.ts';
import { capitalized, fold, sameName, wordsOf } from '../rules/names.ts';
import { singular } from '../rules/plurals.ts';
import { EDITIONS } from '../systems/registry.ts';
import { isSmallWord } from './reader.ts';

// What can be given or spent, in words: "300 xp, $50 and a rope".

const HEALTH_WORDS = ['health', 'hp', 'wound', 'damage'];
const QUOTE_IT = 'If it is an item, put it in quotes.';

/** A comma parts a list, unless it is in a number, in brackets or in quotes. "and" does before a number, but not in "ink and quills". */
export function listParts(text: string): string[] {
  const between =
    /(?:,(?!\d{3}\b)|;| (?:and|&|plus)(?= (?:[\d$]|an? )))(?![^(]*\))(?=(?:[^"]*"[^"]*")*[^"]*$)/i;
  return plainText(text)
    .split(between)
    .map((part) => part.trim().replace(/^and /i, ''))
    .filter(Boolean);
}

/** "four" and "a" before a name, as figures. */
export function inFigures(text: string): string {
  return text.replace(/^\p{L}+(?= )/u, (word) => {
    const number = /^(an?|another)$/i.test(word) ? 1 : NUMBER_WORDS.indexOf(word.toLowerCase());
    return number > 0 ? String(number) : word;
  });
}

function wordsFor({ words, givenAs }: Resource, isGiven: boolean): string[] {
  return isGiven && givenAs ? [...words, givenAs] : words;
}

function isWordOf(words: string[], name: string): boolean {
  return words.some((word) => word === fold(name) || (word.length > 2 && itemKey(word) === itemKey(name)));
}

/** A slip for a resource, or a phrase around one, must not become an item of gear. */
function refuseLookalike({ rules }: ReadonlyGame, name: string): void {
  const words = wordsOf(name);
  const meant = rules.resources
    .flatMap((one) => one.words)
    .find((word) => word.length > 4 && isSlipOf(fold(name), word));
  if (meant) refuse(`Did you mean “${meant}”? ${QUOTE_IT}`);
  const coins = rules.resources.filter(({ isCoin }) => isCoin).map((coin) => coin.name.toLowerCase());
  if (/^(money|coins?)$/i.test(name)) refuse(`Which coin? Type ${listed(coins, 'or')}.`);
  // A silver ring is an item, and "twelve silver" is not.
  const holds = (one: Resource): boolean =>
    (one.isCoin ? words.slice(-1) : words).some((word) => isWordOf(wordsFor(one, true), word));
  const own = rules.resources.find(holds);
  if (own) refuse(`“${name}” is not understood. Type it like “3 ${own.words[0]}”. ${QUOTE_IT}`);
  const foreign = Object.values(EDITIONS).flatMap(({ resources }) =>
    resources.filter(({ isCoin }) => !isCoin),
  );
  if (foreign.some((resource) => isWordOf(resource.words, name)))
    refuse(
      `${rules.facts.title} has no “${name}”. It has ${listed(
        rules.facts.holdings.map((one) => one.name),
        'and',
      )}.`,
    );
  if (HEALTH_WORDS.includes(itemKey(name))) refuse(`“heal” and “hurt” move ${name}.`);
  if (/^(?:levels? of )?fatigue\b/i.test(name))
    refuse(`For that, type the name and “is fatigued”. ${QUOTE_IT}`);
  if (rules.facts.conditions.some((condition) => sameName(condition, name)))
    refuse(`That is a condition, which goes after “is”. ${QUOTE_IT}`);
  if (!/\p{L}/u.test(name) || /^[-+$€£]|^\d*d\d|^\d+[.,]\d/i.test(name))
    refuse(`“${name}” is nothing that can be given. Amounts are whole numbers. ${QUOTE_IT}`);
  refuseSecrecyWords(name);
}

/** A resource at the start of a part, and what follows it there: a reason, or the next thing. */
function leadingResource(
  { rules }: ReadonlyGame,
  text: string,
  isGiven: boolean,
): { resource: string; count: number; rest: string } | null {
  const [, count = '1', after = ''] = /^(?:(\d+) ?)?(?:more )?(.*)$/is.exec(text) ?? [];
  const words = after.split(' ');
  for (const length of [2, 1]) {
    const resource = rules.resources.find((one) =>
      isWordOf(wordsFor(one, isGiven), words.slice(0, length).join(' ')),
    );
    const rest = words.slice(length).join(' ');
    if (!resource) continue;
    if (/^\d+$/.test(rest) && text === after)
      return { resource: resource.field, count: Number(rest), rest: '' };
    // What is spent "for 5 pp" buys something, and that is no mere reason.
    const mechanics = [
      ...rules.resources.flatMap((one) => one.words),
      ...rules.followUps.map(({ word }) => word),
      ...rules.initiative.words,
    ];
    if (
      !isGiven &&
      /^for /i.test(rest) &&
      mechanics.some((word) => ` ${itemKey(rest)} `.includes(` ${itemKey(word)} `))
    )
      refuse(`“${rest}” is not understood here.`);
    if (/^(?:back|more|public|for .*|)$/i.test(rest))
      return { resource: resource.field, count: Number(count), rest: '' };
    if (/^(?:and |[\d$])/i.test(rest))
      return { resource: resource.field, count: Number(count), rest: rest.replace(/^and /i, '') };
    if (isSmallWord(words[length] ?? '')) refuse(`“${rest}” is not understood here. ${QUOTE_IT}`);
  }
  return null;
}

function readPart(game: ReadonlyGame, text: string, isGiven: boolean): Thing[] {
  const sign = text.startsWith('-') ? -1 : 1;
  const plain = inFigures(text.replace(/^[+-] ?|^(?:the|some) /i, ''))
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/^[$€£] ?(\d+)(?= |$)|^(\d+) ?[$€£]/, '$1$2 money');
  const [, countOfQuoted = 1, quoted] = /^(?:(\d+) )?"(.+)"$/.exec(plain) ?? [];
  if (quoted) return [{ resource: null, item: quoted, amount: sign * Number(countOfQuoted) }];
  const leading = leadingResource(game, plain, isGiven && sign > 0);
  if (leading)
    return [
      { resource: leading.resource, item: '', amount: sign * leading.count },
      ...(leading.rest ? readPart(game, (sign < 0 ? '-' : '') + leading.rest, isGiven) : []),
    ];
  const { name, count } = readCount(plain.replace(/^1 (?=\d)/, ''));
  refuseLookalike(game, name.replace(/ \([^()]*\dd\d[^()]*\)$/, ''));
  const item = (count ?? 1) === 1 || / of /i.test(name) ? name : singular(name);
  return [{ resource: null, item: item.replace(/^\p{Ll}/u, capitalized), amount: sign * (count ?? 1) }];
}

export function readThings(game: ReadonlyGame, text: string, isGiven = true): Thing[] {
  const things = listParts(text).flatMap((part) => readPart(game, part, isGiven));
  return things.length > 0 ? things : refuse('What is given? Type it like “3 torches”.');
}
