import type { Suggestion } from '#shared/views';
import { shortTrait } from '#shared/words';
import { typedName } from '../command-line/parse.ts';
import { present } from '../model/roster.ts';
import type { ReadonlyGame } from '../model/game.ts';

/** Lines to try in an empty log, made from whoever is in this campaign. */
export function suggestions(game: ReadonlyGame): Suggestion[] {
  const { facts, sheets } = game.rules;
  const [hero, second] = present(game).filter(({ kind }) => kind === 'pc');
  const foe = present(game).find(({ kind, hidden }) => kind === 'foe' && !hidden);
  const challenge = game.campaign.challenges.all().find(({ status }) => status === 'prepared');
  const rung = facts.ladder[2]?.name ?? '';
  const [who, other, enemy] = [hero, second ?? hero, foe].map(
    (character) => character && typedName(game, character).toLowerCase(),
  );
  const trait = shortTrait(sheets.traits(hero?.sheet ?? null).own.at(-1) ?? '').toLowerCase();
  const [first = '', next = ''] = sheets.traits(null).own.map((name) => name.toLowerCase());

  const lines: [string | undefined, string][] = [
    [who && `${who} ${trait} ${rung.toLowerCase()}`, 'A test'],
    [who && `${who} ${trait} = ${facts.facesExample}`, 'With real dice'],
    [who && enemy && `${who} ${first} vs ${enemy} ${first}`, 'Opposed'],
    [other && `${other} ${next} secret`, 'Kept off the TV'],
    [challenge && `start "${challenge.title}"`, 'A challenge'],
    [`"Bartender" ${facts.ratingExample}`, 'Someone with no sheet'],
    ['2d6+3', 'Free dice'],
  ];
  return lines.flatMap(([line, meaning]) => (line ? { line, meaning } : []));
}
