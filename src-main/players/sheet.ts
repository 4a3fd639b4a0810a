import type { PaperSheet } from '#shared/paper';
import { publicPerson } from './roll.ts';
import { characterOf, personaOf } from '../model/roster.ts';
import type { Game } from '../model/game.ts';
import { sheetBody } from './registry.ts';

/** A sheet bears one name, the alias unless the GM asks for the true one, so that paper never links the two. */
export function paperSheet(game: Game, id: number, trueName: boolean): PaperSheet {
  const character = characterOf(game, id);
  const { name, portrait } = publicPerson(
    game,
    personaOf(trueName ? { ...character, alias: '' } : character),
  );
  const { lists, ...body } = sheetBody(game.rules, character.sheet);
  return {
    kind: 'sheet',
    title: name,
    portrait,
    campaign: game.campaign.settings.name,
    edition: game.rules.facts.title,
    ...body,
    lists: lists.filter(({ lines }) => lines.length > 0),
  };
}
