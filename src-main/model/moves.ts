import type { MoveRequest } from '#shared/contract/characters';
import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { CAST } from '../rules/casting.ts';
import { actionOf, type Item, type Move } from '../rules/mechanics.ts';
import { sameName } from '../rules/names.ts';
import type { ReadonlyGame } from './game.ts';
import { characterOf, present } from './roster.ts';

export function moveOf({ rules: { moves, facts } }: ReadonlyGame, kind: string): Move {
  return moves.find((one) => one.kind === kind) ?? refuse(`${facts.title} has no such move.`);
}

export function moveChanges(game: ReadonlyGame, { ids, kind, item, hours }: MoveRequest): AimedChange[] {
  const { changes, byTheHour } = moveOf(game, kind);
  const once = ids.flatMap((id) => changes(characterOf(game, id), item));
  return Array.from({ length: byTheHour ? hours : 1 }, () => once).flat();
}

/** The spell of that name, on the sheet of anyone here, if it leaves something on its target. */
export function lastingSpell(game: ReadonlyGame, name: string): Item | undefined {
  const { items } = actionOf(game.rules, CAST);
  return present(game)
    .flatMap(({ sheet }) => items?.(sheet) ?? [])
    .find((spell) => sameName(spell.name, name) && spell.effects?.length);
}
