import { characterSchema, type CharacterData, type CharacterKind } from '#shared/character';
import type { Handlers } from '#shared/contract/call';
import type { characterCalls } from '#shared/contract/characters';
import type { Edit } from '#shared/fields';
import { refuse } from '#shared/refusal';
import { withoutNumber } from '#shared/words';
import { edited } from '../../rules/edit.ts';
import { nameOf } from '../../model/combatants.ts';
import { seatEveryone } from '../fights/order.ts';
import type { Game } from '../../model/game.ts';
import { guardHeldRolls } from '../log/secrecy.ts';
import { giveBennies } from './bennies.ts';
import { addCondition, injure, removeCondition } from './conditions.ts';
import { characterOf, freeNumber, refuseTakenName } from '../../model/roster.ts';
import { summaryOf, viewOf } from '../../views/characters.ts';

export const characterHandlers: Handlers<Game, typeof characterCalls> = {
  'characters.list': (game) => game.campaign.characters.all().map((character) => summaryOf(game, character)),
  'characters.get': (game, id) => {
    const character = game.campaign.characters.get(id);
    return character ? viewOf(game, character) : null;
  },
  'characters.create': (game, { name, kind }) => create(game, name, kind),
  'characters.edit': (game, { id, ...change }) => editCharacter(game, id, change),
  'characters.editAll': (game, { ids, ...change }) => {
    for (const id of ids) editCharacter(game, id, change);
    game.campaign.describe(`Edit ${nameOf(game, { members: ids })}`);
  },
  'characters.setHidden': (game, { ids, hidden }) => {
    for (const id of ids) editCharacter(game, id, { path: ['hidden'], value: hidden });
    const name = nameOf(game, { members: ids });
    game.campaign.describe(hidden ? `Hide ${name} from the players` : `Stop hiding ${name}`);
  },
  'characters.setAlias': (game, { ids, alias }) => {
    for (const [index, id] of ids.entries())
      editCharacter(game, id, {
        path: ['alias'],
        value: alias && ids.length > 1 ? `${alias} ${index + 1}` : alias,
      });
    const name = ids.length > 1 ? nameOf(game, { members: ids }) : characterOf(game, ids[0] ?? null).name;
    game.campaign.describe(aliasWords(name, alias));
  },
  'characters.duplicate': duplicate,
  'characters.setPortrait': (game, { id, picture }) => {
    const { campaign } = game;
    const character = characterOf(game, id);
    campaign.describe(`Change ${character.name}’s portrait`);
    campaign.characters.put({ ...character, portrait: campaign.pictures.keep(picture) });
  },
  'characters.hurt': (game, { id, amount }) => injure(game, id, amount),
  'characters.heal': (game, { id, amount }) => injure(game, id, -amount),
  'characters.addCondition': (game, { id, ...condition }) => addCondition(game, id, condition),
  'characters.removeCondition': (game, { id, name }) => removeCondition(game, id, name),
  'characters.giveBennies': (game, { ids, count }) => giveBennies(game, ids, count),
};

function create(game: Game, name: string, kind: CharacterKind): number {
  refuseTakenName(game, name, null);
  game.campaign.describe(`Create ${name}`);
  const character = characterSchema.parse({
    name,
    kind,
    inScene: kind === 'pc',
    sheet: game.rules.sheets.create(kind),
  });
  const { id } = game.campaign.characters.insert(character);
  seatEveryone(game);
  return id;
}

export function editCharacter(game: Game, id: number, change: Edit): void {
  const { campaign, rules } = game;
  const before = characterOf(game, id);
  const after = characterSchema.parse(edited(before, change, ['portrait', 'group']));
  if (after.sheet.system !== before.sheet.system) refuse('A sheet cannot change its rule system.');
  if (!after.archived) refuseTakenName(game, after.name, id);

  const joinsParty = after.kind === 'pc' && (before.kind !== 'pc' || (before.archived && !after.archived));
  const sheet = rules.sheets.settle(after.sheet, before.sheet, after.kind);

  campaign.characters.put({ ...after, id, sheet, inScene: after.inScene || joinsParty });
  seatEveryone(game);
  guardHeldRolls(game);
  campaign.describe(editWords(before, after));
}

function aliasWords(name: string, alias: string): string {
  return alias ? `Show ${name} as ${alias}` : `Drop the alias of ${name}`;
}

function editWords(before: CharacterData, after: CharacterData): string {
  const { name } = before;
  if (after.archived !== before.archived) return after.archived ? `Archive ${name}` : `Bring ${name} back`;
  if (after.alias !== before.alias) return aliasWords(name, after.alias);
  if (after.inScene === before.inScene) return `Edit ${name}`;
  return after.inScene ? `Put ${name} in the scene` : `Take ${name} out of the scene`;
}

function duplicate(game: Game, id: number): number {
  const original = characterOf(game, id);
  const stem = withoutNumber(original.name);
  const name = `${stem} ${freeNumber(game, stem, 2)}`;
  game.campaign.describe(`Duplicate ${original.name}`);
  // Out of the scene, so that a copy does not walk into a fight before it has been edited.
  const copy = characterSchema.parse({ ...original, name, group: null, archived: false, inScene: false });
  return game.campaign.characters.insert(copy).id;
}
