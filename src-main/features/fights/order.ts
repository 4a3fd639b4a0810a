import { isDeepStrictEqual } from 'node:util';
import type { Combatant, Draw, Fight } from '#shared/fight';
import { areFriends } from '#shared/sides';
import { bearerOf } from '../../model/bearers.ts';
import { isOut, isUnseen, membersOf, nameOf, seatOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { characterOf, present } from '../../model/roster.ts';
import { weigh } from '../../rules/checks.ts';
import { flagOf } from '../../rules/effects.ts';
import type { Drawer } from '../../rules/system.ts';
import { append } from '../log/append.ts';
import { perform } from '../log/operations.ts';

export const NO_DRAW: Draw = { rank: [], dice: [], total: null, card: null, real: false };

export function goesBefore(one: Draw, other: Draw): boolean {
  if (one.rank.length === 0 || other.rank.length === 0) return one.rank.length > other.rank.length;
  const deciding = one.rank.findIndex((value, index) => value !== other.rank[index]);
  return deciding >= 0 && (one.rank[deciding] ?? 0) > (other.rank[deciding] ?? 0);
}

/** Puts a combatant ahead of the first one it beats, leaving the GM's own reordering alone. */
export function inserted(game: Game, order: Combatant[], combatant: Combatant): Combatant[] {
  const others = order.filter(({ key }) => key !== combatant.key);
  // Whoever has no draw and stands among those who have, as after a Hold, marks no place.
  const last = new Set(others.slice(others.findLastIndex(({ draw }) => draw.rank.length > 0) + 1));
  const marksPlace = (other: Combatant): boolean => other.draw.rank.length > 0 || last.has(other);
  const beaten = (other: Combatant): boolean =>
    !other.leads && marksPlace(other) && goesBefore(combatant.draw, other.draw);
  // The place among those whom players see must not depend on where someone hidden stands.
  const limit = others.findIndex((other) => beaten(other) && !isUnseen(game, other));
  let index = limit < 0 ? others.length : limit;
  while (others.slice(index - 1, index).some((other) => beaten(other) && isUnseen(game, other))) index--;
  return others.toSpliced(index, 0, combatant);
}

/** Gives a combatant's side what a draw brings, and notes that on the draw. */
export function withGift(game: Game, combatant: Combatant, draw: Draw): Draw {
  const [first] = membersOf(game, combatant);
  const side = present(game)
    .filter((other) => first && areFriends(other, first))
    .map((character) => bearerOf(character));
  const gift = perform(game, game.rules.initiative.gifts?.(draw, first?.kind ?? 'foe', side) ?? []);
  return gift === null ? draw : { ...draw, gift };
}

export function drawerOf(game: Game, { members }: Combatant): Drawer {
  const { rules } = game;
  const bearer = bearerOf(characterOf(game, members[0] ?? null));
  return {
    id: bearer.id,
    check: (trait) => weigh(rules, bearer, trait, { tags: [] }).check,
    flag: (name) => flagOf(rules.sheets.sources(bearer), name),
  };
}

export function takenBack(
  { rules }: Game,
  fight: Fight,
  combatants: Combatant[],
  why: 'left' | 'mistaken',
): Fight {
  const draws = combatants.map(({ draw }) => draw);
  return {
    ...fight,
    initiative: rules.initiative.takeBack?.(fight.initiative, draws, why) ?? fight.initiative,
  };
}

/** Gives a combatant a place in the order, by the app's dice or cards or by those typed. */
export function seat(game: Game, fight: Fight, combatant: Combatant, typed = ''): Fight {
  const { draw, state } = game.rules.initiative.draw(
    drawerOf(game, combatant),
    fight.initiative,
    typed,
    game.random,
  );
  const seated = { ...combatant, draw: withGift(game, combatant, draw) };
  return { ...fight, initiative: state, order: inserted(game, fight.order, seated) };
}

export function logDraws(game: Game, { round, order }: Fight, keys: string[]): void {
  const draws = keys
    .flatMap((key) => order.find((combatant) => combatant.key === key) ?? [])
    .map((combatant) => ({ ...combatant.draw, name: nameOf(game, combatant) }));
  if (draws.length > 0) append(game, { kind: 'initiative', round, draws });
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
    shownTurn: isUnseen(game, combatant) ? fight.shownTurn : combatant.key,
  };
}

export function fromTheTop(game: Game, fight: Fight): Fight {
  const able = fight.order.filter((combatant) => canAct(game, combatant));
  const shown = able.find((combatant) => !isUnseen(game, combatant));
  return { ...fight, begun: false, turn: able[0]?.key ?? null, shownTurn: shown?.key ?? null };
}

export function followingTurn(game: Game, { order, turn }: Fight): Combatant | undefined {
  const index = order.findIndex(({ key }) => key === turn);
  return index < 0 ? undefined : order.slice(index + 1).find((combatant) => canAct(game, combatant));
}

/** Keeps a fight's order true to who is present: latecomers draw, and those who left give up their place. */
export function seatEveryone(game: Game): void {
  const before = game.campaign.fight;
  if (!before) return;
  const seats = Map.groupBy(present(game), seatOf);
  const membersAt = (key: string): number[] => seats.get(key)?.map(({ id }) => id) ?? [];

  let fight: Fight = {
    ...before,
    order: before.order.map((old) => ({ ...old, members: membersAt(old.key) })),
  };
  const gone = fight.order.filter(({ key }) => !seats.has(key));
  const lostTurn = fight.turn === null || !seats.has(fight.turn);
  const heir = lostTurn && followingTurn(game, fight);
  const order = fight.order.filter(({ key }) => seats.has(key));
  const latecomers = [...seats.keys()]
    .filter((key) => !order.some((combatant) => combatant.key === key))
    .map((key) => ({ key, members: membersAt(key), draw: NO_DRAW, onHold: false }));
  fight = drawFor(game, takenBack(game, { ...fight, order }, gone, 'left'), latecomers);

  if (!fight.begun && (lostTurn || latecomers.length > 0)) fight = fromTheTop(game, fight);
  else if (lostTurn) fight = heir ? withTurn(game, fight, heir) : { ...fight, turn: null };
  if (!isDeepStrictEqual(fight, before)) game.campaign.fight = fight;
}
