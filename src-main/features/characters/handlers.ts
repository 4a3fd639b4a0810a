import { characterSchema, type CharacterKind } from '#shared/character';
import type { Handlers } from '#shared/contract/call';
import type { characterCalls } from '#shared/contract/characters';
import { toEach } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { withoutNumber } from '#shared/words';
import { nameOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { numberOf } from '../../model/personas.ts';
import {
  characterOf,
  freeNumber,
  freshCopyOf,
  joinsScene,
  refuseTakenName,
  withNumber,
} from '../../model/roster.ts';
import { logChanges } from '../log/append.ts';
import { perform } from '../log/operations.ts';
import { addCondition, removeCondition } from './conditions.ts';
import { aliasWords, editCharacter } from './edit.ts';
import { setEffects } from './effects.ts';
import { declare, makeMove } from './moves.ts';
import { give } from './rewards.ts';

export const characterHandlers: Handlers<Game, typeof characterCalls> = {
  'characters.create': (game, { name, kind }) => create(game, name, kind),
  'characters.edit': (game, { id, ...edit }) => editCharacter(game, id, edit),
  'characters.editAll': (game, { ids, ...edit }) => {
    for (const id of ids) editCharacter(game, id, edit);
    if (ids.length > 1) game.campaign.describe(`Edit ${nameOf(game, { members: ids })}`);
  },
  'characters.setEffects': (game, { id, path, words }) => setEffects(game, id, path, words),
  'characters.setHidden': (game, { ids, hidden }) => {
    for (const id of ids) editCharacter(game, id, { path: ['hidden'], value: hidden });
    const name = nameOfAll(game, ids);
    game.campaign.describe(hidden ? `Hide ${name} from the players` : `Stop hiding ${name}`);
  },
  'characters.setAlias': (game, { ids, alias }) => {
    for (const id of ids) {
      const number = alias && ids.length > 1 ? numberOf(characterOf(game, id).name) : '';
      editCharacter(game, id, { path: ['alias'], value: alias + number });
    }
    game.campaign.describe(aliasWords(nameOfAll(game, ids), alias));
  },
  'characters.raise': (game, { id, trait, rating }) => {
    const { sheets, tests, facts } = game.rules;
    const { name, sheet } = characterOf(game, id);
    const value =
      sheets.raised?.(sheet, trait, rating) ?? refuse(`In ${facts.title} that is typed on the sheet.`);
    editCharacter(game, id, { path: ['sheet'], value });
    const [before, after] = [sheet, value].map((one) => tests.rating(tests.check(one, trait, null)));
    game.campaign.describe(`On ${name}’s sheet: ${trait} ${before} → ${after}`);
  },
  'characters.duplicate': duplicate,
  'characters.setPortrait': ({ campaign }, { id, picture, large }) => {
    const character = campaign.characters.get(id) ?? refuse('That character is not in the campaign.');
    campaign.describe(`Change ${character.name}’s portrait`);
    campaign.characters.put({
      ...character,
      portrait: campaign.pictures.keep(picture),
      largePortrait: large && campaign.pictures.keep(large),
      crop: undefined,
    });
  },
  'characters.hurt': (game, { ids, amount }) =>
    logChanges(game, toEach(ids, { kind: 'injure', amount, lenient: ids.length > 1 })),
  'characters.heal': (game, { ids, amount }) =>
    logChanges(game, toEach(ids, { kind: 'injure', amount: -amount, lenient: ids.length > 1 })),
  'characters.addCondition': (game, { ids, ...condition }) => addCondition(game, ids, condition),
  'characters.removeCondition': (game, { ids, name }) => removeCondition(game, ids, name),
  'characters.declare': declare,
  'characters.move': makeMove,

  'resources.give': (game, { resource, ids, amount }) => {
    logChanges(game, toEach(ids, { kind: 'gain', resource, amount, needs: Math.max(0, -amount) }));
  },
  'rewards.give': give,
  'resources.set': (game, { resource, id, value }) => {
    game.campaign.describe(`Edit ${id === null ? 'the GM’s pool' : characterOf(game, id).name}`);
    perform(game, [{ who: id, change: { kind: 'set', resource, value } }]);
  },
};

function nameOfAll(game: Game, ids: number[]): string {
  return ids.length > 1 ? nameOf(game, { members: ids }) : characterOf(game, ids[0] ?? null).name;
}

function create(game: Game, name: string, kind: CharacterKind): number {
  refuseTakenName(game, name, null);
  game.campaign.describe(`Create ${name}`);
  const character = { name, kind, inScene: joinsScene(game, kind), sheet: game.rules.sheets.create(kind) };
  return game.campaign.characters.insert(characterSchema.parse(character)).id;
}

function duplicate(game: Game, id: number): number {
  const original = characterOf(game, id);
  const stem = withoutNumber(original.name);
  game.campaign.describe(`Duplicate ${original.name}`);
  const copy = freshCopyOf(game, original);
  if (original.numbered) return game.campaign.characters.insert(withNumber(game, copy, stem, 2)).id;
  return game.campaign.characters.insert({ ...copy, name: `${stem} ${freeNumber(game, stem, 2)}` }).id;
}
