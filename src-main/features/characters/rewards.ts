import type { Character } from '#shared/character';
import type { Gift, Thing } from '#shared/contract/characters';
import type { Feature } from '#shared/effects';
import { isDraught } from '#shared/loot';
import type { AimedChange, Change } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Game } from '../../model/game.ts';
import { asCarried, lootFor } from '../../model/loot.ts';
import { characterOf, roster } from '../../model/roster.ts';
import { itemOf } from '../../rules/gear.ts';
import { amountOf, resourceOf } from '../../rules/mechanics.ts';
import { splitBrackets, wordsOf } from '../../rules/names.ts';
import { effectsOfNote, remarksOnArmor } from '../../rules/worn.ts';
import { logEvent, logInTheOpen } from '../log/append.ts';

/** The dice of "Potion (heals 2d6)" are its note, unless they have a Potion with other dice. */
function withDiceAsNote({ sheet }: Character, item: string): Feature | null {
  const [name, note] = (/\dd\d/.test(item) && splitBrackets(item)) || [];
  if (!name || !note) return null;
  const carried = itemOf(sheet, name);
  return carried && carried.note !== note ? null : { name, note, effects: [], use: 'on' };
}

/** "Shield (+2 Parry)" moves that figure. What it would do to rolls is no sure reading, and a draught waits to be drunk. */
function withFigureEffects({ rules }: Game, { sheet }: Character, item: string): Feature | null {
  const [name, note] = splitBrackets(item) ?? [];
  if (!name || !note || isDraught(name) || /\bscroll\b/i.test(name)) return null;
  const effects = effectsOfNote(rules, sheet, { name, note });
  const movesFigures = effects.length > 0 && effects.every(({ on }) => on === 'figure');
  return movesFigures ? { name: item, note: '', effects, use: 'on' } : null;
}

function changeFor(game: Game, id: number, { resource, item, amount }: Thing): Change {
  if (resource !== null) {
    const { field } = resourceOf(game.rules, resource);
    return { kind: 'gain', resource: field, amount, needs: Math.max(0, -amount) };
  }
  const owner = characterOf(game, id);
  const like = withDiceAsNote(owner, item) ?? withFigureEffects(game, owner, item);
  if (like) return { kind: 'gear', item: like.name, amount, like };
  return { kind: 'gear', item: item || refuse('An item needs a name.'), amount };
}

/** Breaks as many larger coins as it takes to pay, if they have enough of those. */
function changeMade(game: Game, id: number, { resource, amount }: Thing): AimedChange[] {
  const coin = resource === null ? null : resourceOf(game.rules, resource);
  const { sheet } = characterOf(game, id);
  const lacking = coin ? -amount - amountOf(sheet, coin) : 0;
  if (!coin?.changedFrom || lacking <= 0) return [];
  const { field, into } = coin.changedFrom;
  const broken = { resource: field, item: '', amount: -Math.ceil(lacking / into) };
  const further = changeMade(game, id, broken);
  if (further.length === 0 && amountOf(sheet, { field }) < -broken.amount) return [];
  const exchange = [broken, { resource, item: '', amount: -broken.amount * into }];
  return [...further, ...exchange.map((thing) => ({ who: id, change: changeFor(game, id, thing) }))];
}

/** A weapon that a foe has is a weapon in other hands too. */
function arming(game: Game, id: number, { item, amount }: Thing): AimedChange[] {
  const weapon = item && amount > 0 && lootFor(game, characterOf(game, id), item)?.weapons.at(-1);
  return weapon ? [{ who: id, change: { kind: 'arm', weapon } }] : [];
}

/** What is left over of a larger coin goes round in the usual one. */
function inEvenShares({ rules }: Game, thing: Thing, people: number): Thing[] {
  const smaller = rules.resources.find(
    ({ changedFrom }) => changedFrom && changedFrom.field === thing.resource,
  );
  const left = thing.amount % people;
  if (!smaller?.changedFrom || left <= 0 || !smaller.isUsualCoin) return [thing];
  return [
    { ...thing, amount: thing.amount - left },
    { resource: smaller.field, item: '', amount: left * smaller.changedFrom.into },
  ];
}

function having(game: Game, id: number, thing: Thing): AimedChange[] {
  return thing.amount === 0
    ? []
    : [
        ...changeMade(game, id, thing),
        { who: id, change: changeFor(game, id, thing) },
        ...arming(game, id, thing),
      ];
}

/** What does not come out even goes to the first of them. */
function shareOfAmount(amount: number, place: number, people: number): number {
  const size = Math.abs(amount);
  return Math.sign(amount) * (Math.floor(size / people) + Number(place < size % people));
}

/** The name of someone hidden or disguised would reach the recap in the name of an item. */
function secretIn(game: Game, things: Thing[]): Character | undefined {
  const words = things.flatMap(({ item }) => wordsOf(item));
  const isTelling = (word: string): boolean =>
    word.length > 3 && (words.includes(word) || words.includes(`${word}s`));
  // A pattern keeps its alias when its copy is unmasked.
  const known = roster(game).flatMap(({ numbered, hidden, alias }) =>
    numbered && !hidden && !alias ? numbered.stem : [],
  );
  return roster(game).find(
    ({ hidden, alias, name, creature }) =>
      (hidden || alias) &&
      !(creature && known.includes(name)) &&
      wordsOf(name).some((word) => isTelling(word) && !wordsOf(alias).includes(word)),
  );
}

function remarkOnArmor(game: Game, before: Character[]): void {
  const remarks = before.flatMap(({ id, sheet: was }) => {
    const { sheet } = characterOf(game, id);
    const gained = sheet.gear.filter((one) => !itemOf(was, one.name));
    return gained.flatMap((item) => remarksOnArmor(item, sheet));
  });
  const { report } = game.campaign;
  if (remarks.length > 0) report.remark = [report.remark ?? [], ...new Set(remarks)].flat().join(' ');
}

/** What the GM hands out goes in the recap. `besides` is what comes with it. */
export function give(
  game: Game,
  { ids, things: named, from, spent, split, secret }: Gift,
  besides: AimedChange[] = [],
): void {
  const things = named.map((thing) => asCarried(game, from, thing));
  if (from !== null && things.some(({ amount }) => amount < 0))
    refuse('Less than nothing cannot be handed over.');
  if (from !== null && ids.includes(from))
    refuse(`${characterOf(game, from).name} cannot give to themselves.`);
  const shares =
    split && from === null ? things.flatMap((thing) => inEvenShares(game, thing, ids.length)) : things;
  const changes = shares.flatMap((thing) => {
    const amountAt = (place: number): number =>
      split ? shareOfAmount(thing.amount, place, ids.length) : thing.amount;
    const given = ids.flatMap((id, place) => having(game, id, { ...thing, amount: amountAt(place) }));
    if (from === null) return given;
    const taken = having(game, from, { ...thing, amount: -thing.amount * (split ? 1 : ids.length) });
    const like = itemOf(characterOf(game, from).sheet, thing.item);
    return [...taken, ...given].map(({ who, change }) => ({
      who,
      change: change.kind === 'gear' ? { ...change, like } : change,
    }));
  });
  changes.push(...besides);
  const owners = ids.map((id) => characterOf(game, id));
  const isReward = from === null && !spent;
  const told = isReward && !secret ? secretIn(game, things) : undefined;
  if (told) game.campaign.report.remark = `That names ${told.name}, so it stays out of the recap.`;
  if (secret || told) logEvent(game, { what: 'changes', changes, secret: true });
  else (isReward ? logInTheOpen : logEvent)(game, { what: 'changes', changes });
  remarkOnArmor(game, owners);
}
