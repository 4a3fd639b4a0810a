import { isDeepStrictEqual } from 'node:util';
import { characterSchema, type Character } from '#shared/character';
import type { EntryRequest, GroupRequest } from '#shared/contract/fights';
import { refuse } from '#shared/refusal';
import { listed } from '#shared/words';
import { actingIn } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { absentHeroes, characterOf, freshCopyOf, present, roster, withNumber } from '../../model/roster.ts';
import { capitalized, sameName } from '../../rules/names.ts';
import { plural, singular } from '../../rules/plurals.ts';
import { logEvent } from '../log/append.ts';
import { perform } from '../log/operations.ts';

/** Adds "6 bandits" as six characters, each with injuries of its own, who share one turn. */
export function addGroup(game: Game, { count, name: typed, template, hidden }: GroupRequest): void {
  const { campaign, rules } = game;
  const ofOne = capitalized(singular(typed));
  const known = roster(game).find(({ name }) => sameName(name, ofOne) || sameName(name, typed));
  const model = template ? characterOf(game, template) : known;
  const base = model ?? characterSchema.parse({ name: ofOne, sheet: rules.sheets.stockFoe() });
  // A latecomer's true name would unmask those who are there already. The alias of someone hidden is theirs to show.
  const alike = present(game).filter(
    (other) => other.numbered?.stem === base.name && (hidden || !other.hidden),
  );
  const disguised = alike.findLast(({ alias }) => alias);
  const alias = base.alias || (disguised?.alias ?? '');
  const copy = freshCopyOf(game, {
    ...base,
    kind: base.kind === 'ally' ? 'ally' : 'foe',
    creature: false,
    alias,
    hidden: hidden || base.hidden,
    notes: '',
  });
  const name = count === 1 ? base.name : plural(base.name);

  // The number of someone who has fled is not given to the next.
  const first =
    1 +
    Math.max(0, ...present(game).map(({ numbered }) => (numbered?.stem === base.name ? numbered.number : 0)));
  let group: Character['group'] = null;
  for (let made = 0; made < count; made++) {
    const member = campaign.characters.insert({ ...withNumber(game, copy, base.name, first), inScene: true });
    group ??= { id: newGroupId(member), name };
    campaign.characters.put({ ...member, group });
  }
  logEvent(game, { what: 'enter', name, count, hidden: copy.hidden, stock: !model });
}

export function enter(game: Game, { id, hidden, alias }: EntryRequest): void {
  const { characters } = game.campaign;
  const character = characters.get(id) ?? refuse('That character is not in the campaign.');
  const { name, creature, inScene } = character;
  if (creature && alias) refuse(`${name} is a creature. Add one hidden, and give that its alias.`);
  if (creature) return addGroup(game, { count: 1, name, template: id, hidden });
  if (inScene) refuse(`${name} is here already.`);
  game.campaign.describe(`Put ${name} in the scene${alias ? ` as ${alias}` : ''}${hidden ? ', hidden' : ''}`);
  characters.put({
    ...character,
    inScene: true,
    hidden: hidden || character.hidden,
    alias: alias ?? character.alias,
  });
}

export function addSeveral(game: Game, requests: (EntryRequest | GroupRequest)[]): void {
  const names = requests.map((one) =>
    'id' in one ? characterOf(game, one.id).name : `${one.count} ${capitalized(one.name)}`,
  );
  for (const request of requests) {
    if ('id' in request) enter(game, request);
    else addGroup(game, request);
  }
  const described = names.map((name, index) => (requests[index]?.hidden ? `${name} (hidden)` : name));
  game.campaign.describe(`Put ${listed(described, 'and')} in the scene`);
}

export function addParty(game: Game): void {
  const heroes = absentHeroes(game).map(({ id }) => ({ id, hidden: false }));
  addSeveral(game, heroes.length > 0 ? heroes : refuse('No hero is away from the table.'));
}

/** No character's id is used twice, so the first member's makes one that no other group has. */
export function newGroupId({ id }: Character): string {
  return `g${id}`;
}

/** A creature's own sheet keeps nothing of what has happened to it. */
export function refreshCreatures(game: Game, among: Character[]): void {
  const isSpent = ({ sheet, kind, conditions }: Character): boolean =>
    conditions.length > 0 || !isDeepStrictEqual(game.rules.sheets.unspent(sheet, kind), sheet);
  // One that has been in the scene may yet be harmed by a correction.
  const creatures = among.filter((one) => one.creature && (one.inScene || isSpent(one)));
  perform(
    game,
    creatures.map(({ id }) => ({ who: id, change: { kind: 'refresh' } })),
  );
}

export function refreshAbsent(game: Game): void {
  const absent = roster(game).filter(({ inScene }) => !inScene);
  refreshCreatures(game, absent);
}

/** The members of a group retire with the scene, unless the GM has given one a name or notes of their own. */
export function leaveScene({ campaign }: Game, character: Character): void {
  if (character.group && /\d$/.test(character.name) && !character.notes) {
    campaign.characters.remove(character.id);
    campaign.retired.put({ ...character, inScene: false });
  } else {
    campaign.characters.put({ ...character, inScene: false, group: null });
  }
}

export function dismiss(game: Game, ids: number[]): void {
  const leaving = ids.map((id) => characterOf(game, id));
  const { fight, report } = game.campaign;
  if (actingIn(fight)?.members.every((id) => ids.includes(id))) report.remark = 'The turn passes.';
  refreshCreatures(game, leaving);
  for (const { id } of leaving) leaveScene(game, characterOf(game, id));
  logEvent(game, { what: 'leave', names: leaving.map(({ name }) => name) });
}
