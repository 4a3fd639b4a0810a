import { characterSchema, type CharacterData, type CharacterKind } from '#shared/character';
import type { Handlers } from '#shared/contract/call';
import type { characterCalls } from '#shared/contract/characters';
import type { Edit } from '#shared/fields';
import { refuse } from '#shared/refusal';
import { counted } from '#shared/words';
import { capitalized, sameName } from '../../rules/names.ts';
import { edited } from '../edit.ts';
import { nameOf } from '../fights/combatants.ts';
import { seatEveryone } from '../fights/order.ts';
import type { Game } from '../game.ts';
import { logEvent } from '../log/append.ts';
import { guardHeldRolls } from '../log/secrecy.ts';
import { addBennies } from './bennies.ts';
import { applyEffect } from './effects.ts';
import { characterOf, freeNumber, hasCondition, refuseTakenName } from './roster.ts';
import { summaryOf, viewOf } from './views.ts';

export const characterHandlers: Handlers<Game, typeof characterCalls> = {
  'characters.list': (game) => game.campaign.characters.all().map((character) => summaryOf(game, character)),
  'characters.get': (game, id) => {
    const character = game.campaign.characters.get(id);
    return character ? viewOf(game, character) : null;
  },
  'characters.create': (game, { name, kind }) => create(game, name, kind),
  'characters.edit': (game, { id, ...change }) => edit(game, id, change),
  'characters.setHidden': (game, { ids, hidden }) => {
    for (const id of ids) edit(game, id, { path: ['hidden'], value: hidden });
    const name = nameOf(game, { members: ids });
    game.campaign.describe(hidden ? `Hide ${name} from the players` : `Stop hiding ${name}`);
  },
  'characters.setAlias': (game, { ids, alias }) => {
    for (const [index, id] of ids.entries())
      edit(game, id, { path: ['alias'], value: alias && ids.length > 1 ? `${alias} ${index + 1}` : alias });
    const name = ids.length > 1 ? nameOf(game, { members: ids }) : characterOf(game, ids[0] ?? null).name;
    game.campaign.describe(`Show ${name} as ${alias || name}`);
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
  'characters.addCondition': (game, { id, name: typed, rounds }) => {
    const name = game.rules.facts.conditions.find((known) => sameName(known, typed)) ?? capitalized(typed);
    const lasting = rounds ? ` for ${counted(rounds, 'round')}` : '';
    game.campaign.describe(`${characterOf(game, id).name} is ${name}${lasting}`);
    applyEffect(game, { characterId: id, added: [{ name, rounds }] });
  },
  'characters.removeCondition': (game, { id, name }) => {
    const character = characterOf(game, id);
    if (!hasCondition(character, name)) refuse(`${character.name} is not ${name}.`);
    game.campaign.describe(`${character.name} is no longer ${name}`);
    applyEffect(game, { characterId: id, removed: [{ name, rounds: null }] });
  },
  'characters.giveBenny': (game, id) => {
    const character = id === null ? null : characterOf(game, id);
    addBennies(game, character, 1);
    logEvent(game, `${character?.name ?? 'The GM'} gets a Benny`);
  },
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

function edit(game: Game, id: number, change: Edit): void {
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

function editWords(before: CharacterData, after: CharacterData): string {
  const { name } = before;
  if (after.archived !== before.archived) return after.archived ? `Archive ${name}` : `Bring ${name} back`;
  if (after.alias !== before.alias) return `Show ${name} as ${after.alias || name}`;
  if (after.inScene === before.inScene) return `Edit ${name}`;
  return after.inScene ? `Put ${name} in the scene` : `Take ${name} out of the scene`;
}

function duplicate(game: Game, id: number): number {
  const original = characterOf(game, id);
  const stem = original.name.replace(/ \d+$/, '');
  const name = `${stem} ${freeNumber(game, stem, 2)}`;
  game.campaign.describe(`Duplicate ${original.name}`);
  // Out of the scene, so that a copy does not walk into a fight before it has been edited.
  const copy = characterSchema.parse({ ...original, name, group: null, archived: false, inScene: false });
  return game.campaign.characters.insert(copy).id;
}

function injure(game: Game, id: number, injury: number): void {
  const gauge = (): { name: string; value: number } =>
    game.rules.sheets.vitals(characterOf(game, id).sheet).gauge;
  const { name } = characterOf(game, id);
  const before = gauge();
  applyEffect(game, { characterId: id, injury });
  if (gauge().value === before.value)
    refuse(injury > 0 ? `${name} can take no more harm.` : `${name} is not hurt.`);
  logEvent(
    game,
    `${name} is ${injury > 0 ? 'hurt' : 'healed'}: ${before.name} ${before.value} → ${gauge().value}`,
  );
}
