import { isJoker, type Combatant, type Deck, type Draw, type Fight } from '#shared/fight';
import { refuse } from '#shared/refusal';
import { addBennies } from '../characters/bennies.ts';
import { characterOf, present } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { append } from '../log/append.ts';
import { combatantOf, fightOf, isHidden, isOut, membersOf, nameOf } from '../../model/combatants.ts';

export const NO_DRAW: Draw = { rank: [], dice: [], total: null, card: null, real: false };

export function holdsJoker({ campaign }: Game, characterId: number): boolean {
  return (
    campaign.fight?.order.some(({ members, draw }) => members.includes(characterId) && isJoker(draw.card)) ??
    false
  );
}

function goesBefore(one: Draw, other: Draw): boolean {
  if (one.rank.length === 0 || other.rank.length === 0) return one.rank.length > other.rank.length;
  const deciding = one.rank.findIndex((value, index) => value !== other.rank[index]);
  return deciding >= 0 && (one.rank[deciding] ?? 0) > (other.rank[deciding] ?? 0);
}

/** Puts a combatant ahead of the first one it beats, leaving the GM's own reordering alone. */
export function placed(game: Game, order: Combatant[], combatant: Combatant): Combatant[] {
  const others = order.filter(({ key }) => key !== combatant.key);
  const beaten = (other: Combatant): boolean => goesBefore(combatant.draw, other.draw);
  // The place among those whom players see must not depend on where someone hidden stands.
  const limit = others.findIndex((other) => beaten(other) && !isHidden(game, other));
  let index = limit < 0 ? others.length : limit;
  while (others.slice(index - 1, index).some((other) => beaten(other) && isHidden(game, other))) index--;
  return others.toSpliced(index, 0, combatant);
}

function giveBennies(game: Game, { draw, members }: Combatant, sign: 1 | -1): void {
  const gift = game.rules.fights.bennyGift(draw);
  const side = membersOf(game, { members })[0]?.kind;
  if (gift === 0) return;
  for (const character of present(game)) {
    const hasOwn = game.rules.sheets.vitals(character.sheet).bennies !== null;
    if (character.kind === side && hasOwn) addBennies(game, character, sign * gift);
  }
}

/** Gives a combatant a place in the order, by the app's dice or cards or by those typed. */
function seat(game: Game, fight: Fight, combatant: Combatant, typed = ''): Fight {
  const { sheet } = characterOf(game, combatant.members[0] ?? null);
  const { draw, deck } = game.rules.fights.draw(sheet, fight.deck, typed, game.random);
  const seated = { ...combatant, draw };
  giveBennies(game, seated, 1);
  return { ...fight, deck, order: placed(game, fight.order, seated) };
}

function logDraws(game: Game, { round, order }: Fight, keys: number[]): void {
  const draws = keys
    .flatMap((key) => order.find((combatant) => combatant.key === key) ?? [])
    .map((combatant) => ({ ...combatant.draw, name: nameOf(game, combatant) }));
  if (draws.length > 0) append(game, { kind: 'initiative', round, draws }, 'secret');
}

export function drawFor(game: Game, before: Fight, combatants: Combatant[]): Fight {
  const fight = combatants.reduce((seated, combatant) => seat(game, seated, combatant), before);
  logDraws(
    game,
    fight,
    combatants.map(({ key }) => key),
  );
  return fight;
}

export function canAct(game: Game, combatant: Combatant): boolean {
  return !combatant.onHold && !isOut(game, combatant);
}

export function withTurn(game: Game, fight: Fight, combatant: Combatant): Fight {
  return {
    ...fight,
    turn: combatant.key,
    shownTurn: isHidden(game, combatant) ? fight.shownTurn : combatant.key,
  };
}

export function fromTheTop(game: Game, fight: Fight): Fight {
  const able = fight.order.filter((combatant) => canAct(game, combatant));
  const shown = able.find((combatant) => !isHidden(game, combatant));
  return { ...fight, begun: false, turn: able[0]?.key ?? null, shownTurn: shown?.key ?? null };
}

export function followingTurn(game: Game, { order, turn }: Fight): Combatant | undefined {
  const index = order.findIndex(({ key }) => key === turn);
  return index < 0 ? undefined : order.slice(index + 1).find((combatant) => canAct(game, combatant));
}

const withCards = (deck: Deck, heap: keyof Deck, draws: Draw[]): Deck => ({
  ...deck,
  [heap]: [...deck[heap], ...draws.flatMap(({ card }) => card ?? [])],
});

/** Keeps a fight's order true to who is present: latecomers draw, and those who left give up their place. */
export function seatEveryone(game: Game): void {
  const before = game.campaign.fight;
  if (!before) return;
  const seats = Map.groupBy(present(game), ({ id, group }) => group?.key ?? id);
  const membersAt = (key: number): number[] => seats.get(key)?.map(({ id }) => id) ?? [];

  let fight: Fight = {
    ...before,
    order: before.order.map((old) => ({ ...old, members: membersAt(old.key) })),
  };
  const gone = fight.order.filter(({ key }) => !seats.has(key));
  const lostTurn = fight.turn === null || !seats.has(fight.turn);
  const heir = lostTurn && followingTurn(game, fight);
  const order = fight.order.filter(({ key }) => seats.has(key));
  const deck = withCards(
    fight.deck,
    'discards',
    gone.map(({ draw }) => draw),
  );
  const latecomers = [...seats.keys()]
    .filter((key) => !order.some((combatant) => combatant.key === key))
    .map((key) => ({ key, members: membersAt(key), draw: NO_DRAW, onHold: false }));
  fight = drawFor(game, { ...fight, order, deck }, latecomers);

  if (!fight.begun && (lostTurn || latecomers.length > 0)) fight = fromTheTop(game, fight);
  else if (lostTurn) fight = heir ? withTurn(game, fight, heir) : { ...fight, turn: null };
  game.campaign.fight = fight;
}

/** Puts real dice or cards in place of what the app drew. Whoever the app had dealt such a card draws again. */
export function setInitiative(game: Game, given: { character: number; typed: string }[]): void {
  let fight = fightOf(game);
  const changed = new Set<number>();
  const redraw = (combatant: Combatant, typed: string): void => {
    giveBennies(game, combatant, -1);
    fight = seat(game, fight, combatant, typed);
    changed.add(combatant.key);
  };
  const words = given.map(({ character, typed }) => {
    const combatant = combatantOf(game, fight, character);
    fight = { ...fight, deck: withCards(fight.deck, 'pile', [combatant.draw]) };
    redraw(combatant, typed);

    const { card } = combatantOf(game, fight, character).draw;
    const holder = fight.order.find(({ key, draw }) => card && key !== combatant.key && draw.card === card);
    if (holder?.draw.real) refuse(`${nameOf(game, holder)} holds that card.`);
    if (holder) redraw(holder, '');
    return nameOf(game, combatant) + (typed ? `: ${typed}` : '');
  });
  logDraws(game, fight, [...changed]);
  game.campaign.fight = fight.begun ? fight : fromTheTop(game, fight);
  game.campaign.describe(`Initiative for ${words.join(', ')}`);
}
