import { isDeepStrictEqual } from 'node:util';
import type { LineDraft } from '#shared/draft';
import { plusOrNothing } from '#shared/words';
import { spelled, traits } from '../command-line/lookups.ts';
import { typedName } from '../command-line/parse.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { challengeOf } from '../model/progress.ts';
import { characterOf } from '../model/roster.ts';
import { featureOptionOf } from '../rules/feature-options.ts';
import { actionOf, isOnATrait, NEXT_ROLL, resourceOf } from '../rules/mechanics.ts';
import { sameName, wordsOf } from '../rules/names.ts';
import { readDraft } from './read.ts';

// From a draft to the line that the GM could have typed.

/** Ways of naming several people, the shortest first. Which of them means just these is for the reader to say. */
function namings(game: ReadonlyGame, ids: number[]): string[] {
  const people = ids.map((id) => characterOf(game, id));
  const byGroup = [...Map.groupBy(people, ({ group, id }) => group?.name ?? id).values()].flatMap(
    ([first, second]) => (first ? (second && first.group ? first.group.name : typedName(game, first)) : []),
  );
  const isParty = people.length > 1 && people.every(({ kind }) => kind === 'pc');
  const all = [
    ...(isParty ? [['party']] : []),
    byGroup,
    people.map((one) => typedName(game, one)),
    people.map(({ name }) => quoted(name)),
  ];
  return [...new Set(all.map((names) => names.join(', ')))];
}

function quoted(text: string): string {
  return `"${text.replace(/["“”]/g, "'")}"`;
}

function traitWords(game: ReadonlyGame, ids: number[], trait: string): string {
  const [only, ...others] = ids;
  const sheet = only && others.length === 0 ? characterOf(game, only).sheet : null;
  return trait && (traits(game, sheet).spelling?.(trait) ?? trait);
}

function standInWords({ name, rating }: NonNullable<LineDraft['standIn']>): string {
  // A bare number would be taken for a TN.
  return `${quoted(name)} ${rating.replace(/^(?=\d+$)/, '+')}`;
}

/** In quotes if it is also an option's word, as a weapon called Frenzy is. */
function itemWords({ rules }: ReadonlyGame, item: string): string {
  const isOption = rules.facts.options.some(({ words }) => words.some((word) => sameName(word, item)));
  return isOption ? quoted(item) : spelled(item);
}

function inThirdPerson(verb: string, count: number): string {
  return count === 1 ? `${verb}s` : verb;
}

function opponentWords(
  game: ReadonlyGame,
  { who, trait, modifier }: NonNullable<LineDraft['opponent']>,
): string[] {
  const isKnown = typeof who === 'number';
  return [
    'vs',
    isKnown ? typedName(game, characterOf(game, who)) : standInWords(who),
    traitWords(game, isKnown ? [who] : [], trait),
    plusOrNothing(modifier),
  ];
}

function deedWords(game: ReadonlyGame, draft: LineDraft, targets: string): string[] {
  const { rollers, trait, item, modifier, opponent } = draft;
  if (draft.action === null)
    return [
      traitWords(game, rollers, trait),
      plusOrNothing(modifier),
      ...(opponent ? opponentWords(game, opponent) : []),
    ];
  const { facts, items, supports } = actionOf(game.rules, draft.action);
  const [word = ''] = facts.words;
  const isAimed = facts.needs.includes('target');
  const verb = isAimed || items ? inThirdPerson(word, rollers.length) : word;
  const means = items
    ? itemWords(game, item)
    : facts.needs.includes('trait')
      ? traitWords(game, rollers, trait)
      : '';
  const about = supports && targets && item !== NEXT_ROLL ? traitWords(game, draft.targets, item) : '';
  const words = isAimed ? [targets, about, means && `with ${means}`] : [means, targets && `at ${targets}`];
  const isOnTrait = items && rollers.some((id) => isOnATrait(items(characterOf(game, id).sheet), item));
  return [verb, ...words, isOnTrait ? traitWords(game, draft.targets, trait) : '', plusOrNothing(modifier)];
}

function testWords(game: ReadonlyGame, draft: LineDraft, targets: string): string[] {
  const ofFeatures = Object.keys(draft.options).flatMap((id) => featureOptionOf(id) ?? []);
  const options = [...game.rules.options, ...ofFeatures].flatMap(({ id, words: [word = ''], count }) => {
    const value = draft.options[id];
    return value === undefined ? [] : value === 0 ? `without ${word}` : count ? `${word} ${value}` : word;
  });
  const { challenge } = draft;
  const deed = deedWords(game, draft, targets).filter(Boolean).join(' ');
  // With no comma, "-2 dark" would be one thing said twice.
  const isParted = /[-−]\d+$/.test(deed) && options.length > 0;
  return [
    isParted ? `${deed},` : deed,
    ...options,
    ...draft.without.map((name) => `without ${wordsOf(name).join(' ')}`),
    challenge === 'auto'
      ? ''
      : `#${challenge === 'none' ? challenge : quoted(challengeOf(game, challenge).title)}`,
  ];
}

function damageWords({ heals, notation, ap, armor, targets: ids }: LineDraft, targets: string): string[] {
  if (heals) return ['heal', targets, notation];
  return [
    targets,
    inThirdPerson('take', ids.length),
    notation,
    ap > 0 ? `ap ${ap}` : '',
    { full: '', half: 'half armor', none: 'ignoring armor' }[armor],
  ];
}

function lineWith(game: ReadonlyGame, draft: LineDraft, rollers: string, targets: string): string {
  const { kind, standIn, tn, label, visibility, faces } = draft;
  const subject = standIn ? standInWords(standIn) : rollers;
  const body = {
    test: () => [subject, ...testWords(game, draft, targets)],
    dice: () =>
      draft.restores
        ? [subject, 'regains', draft.notation, resourceOf(game.rules, draft.restores).words[0]]
        : [subject, draft.notation],
    damage: () => damageWords(draft, targets),
  }[kind]();
  const rung = game.rules.facts.ladder.find((one) => one.tn === tn && kind === 'test');
  const clauses = [
    rung?.name.toLowerCase() ?? (tn === null ? '' : `tn ${tn}`),
    label && quoted(label),
    visibility,
    faces && `= ${faces.trim()}`,
  ];
  return [...body, ...clauses].filter(Boolean).join(' ').replace(/ +/g, ' ').replaceAll('−', '-').trim();
}

export function writeDraft(game: ReadonlyGame, draft: LineDraft): string {
  const lines = namings(game, draft.rollers).flatMap((rollers) =>
    namings(game, draft.targets).map((targets) => lineWith(game, draft, rollers, targets)),
  );
  const meansThem = (line: string): boolean => {
    const { rollers, targets } = readDraft(game, line) ?? {};
    return isDeepStrictEqual([rollers, targets], [draft.rollers, draft.targets]);
  };
  return lines.find(meansThem) ?? lines.at(-1) ?? '';
}
