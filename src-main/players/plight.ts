import { isHurt } from '#shared/gauge';
import { isDeepStrictEqual } from 'node:util';
import type { Character, Condition } from '#shared/character';
import type { Operation } from '#shared/operation';
import { bearerOf, restored, worldNow } from '../model/bearers.ts';
import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { landingOf, mendsIn, operationsFrom } from '../model/mends.ts';
import { characterOf, present } from '../model/roster.ts';
import { carryOut } from '../rules/changes.ts';
import { keeping, ruleOf } from '../rules/conditions.ts';
import { unlessRefused } from '../rules/context.ts';
import { amountOf } from '../rules/mechanics.ts';
import type { World } from '../rules/world.ts';

// A secret roll changes nothing on the TV, which has everyone as if those of this fight had not been made.

/** How someone is doing, as far as the TV could ever say. */
export interface Plight {
  gauge: { value: number; max: number; fills: boolean };
  tokens: number | null;
  /** Those that the edition knows, since one of the GM's own could say anything. */
  conditions: string[];
  /** Those that anyone could see. */
  plain: string[];
  out: boolean;
}

export type Plights = (character: Character) => Plight;

function plightOf({ rules }: ReadonlyGame, state: Character): Plight {
  const { gauge, strain, down, out } = rules.sheets.vitals(state);
  const token = rules.resources.find((resource) => resource.style === 'token' && resource.range(state.sheet));
  const known = state.conditions.filter(({ name }) => rules.facts.conditions.includes(name));
  const tired = strain?.level ? (strain.levels[strain.level - 1] ?? []) : [];
  return {
    gauge: { value: gauge.fills && down ? gauge.max : gauge.value, max: gauge.max, fills: gauge.fills },
    tokens: token ? amountOf(state.sheet, token) : null,
    conditions: [
      known.map(({ name, turns }) =>
        turns === undefined || (turns === 0 && ruleOf(rules.conditions, name)?.turns)
          ? name
          : `${name} ${turns}`,
      ),
      tired,
    ].flat(),
    plain: known.flatMap(({ name }) => (ruleOf(rules.conditions, name)?.plain ? name : [])),
    out,
  };
}

/** Those it was aimed at, and those whom it has set free of a hold or a spell. */
function reachedBy({ changes, before }: Operation): (number | null)[] {
  return [...changes.map(({ who }) => who), ...before.characters.map(({ id }) => id)];
}

/** The operations that reached someone, newest first, each with how it found them and whether it felled them. */
function* pastOf(
  game: ReadonlyGame,
  character: Character,
  operations: Operation[],
): Generator<{ id: number; earlier: Character; fell: boolean }> {
  const isOut = (state: Character): boolean => game.rules.sheets.vitals(state).out;
  let state = character;
  for (const operation of operations.toReversed()) {
    if (!reachedBy(operation).includes(character.id)) continue;
    const own = operation.before.characters.find((one) => one.id === character.id);
    const earlier = own ? restored(state, own) : state;
    yield { id: operation.id, earlier, fell: isOut(state) && !isOut(earlier) };
    state = earlier;
  }
}

/** Someone as they were before the first operation that a secret roll had a hand in. A fall in the open shows all before it. */
function beforeSecrets(
  game: ReadonlyGame,
  character: Character,
  operations: Operation[],
  tainted: Set<number>,
): { state: Character; from: number } {
  let start = { state: character, from: Infinity };
  for (const { id, earlier, fell } of pastOf(game, character, operations)) {
    if (tainted.has(id)) start = { state: earlier, from: id };
    else if (fell) break;
  }
  return start;
}

function playedOn(game: ReadonlyGame, start: Character, operations: Operation[]): Character {
  const now = worldNow(game);
  const mends = operations.flatMap(mendsIn).filter(({ who }) => who === start.id);

  return operations.reduce((state, { cause, changes, lapsed }) => {
    // A mend does its work through the hit.
    const own = changes.filter(
      ({ who, change }) => change.kind === 'dispel' || (who === start.id && change.kind !== 'mend'),
    );
    if (lapsed || own.length === 0) return state;
    const world: World = {
      ...now,
      bearer: (id) => (id === start.id ? bearerOf(state) : now.bearer(id)),
      everyone: () => [start.id],
      mendOf: () => mends.find(({ mend }) => mend.of === cause?.entry)?.mend,
    };
    const { sheet, conditions } =
      unlessRefused(() => carryOut(game.rules, world, own))?.bearers.get(start.id) ?? state;
    return { ...state, sheet, conditions };
  }, start);
}

function keptFromPlayers({ campaign: { fight, operations } }: ReadonlyGame): number[] {
  const admitted = new Set(fight?.admitted);
  return fight ? operations.ofSecretRolls(fight.afterOperation).filter((id) => !admitted.has(id)) : [];
}

/** How the players take each one to be doing. */
export function seenPlights(game: ReadonlyGame): Plights {
  const ids = keptFromPlayers(game);
  const secret = new Set(ids);
  const since = ids[0] === undefined ? [] : operationsFrom(game, ids[0]);
  const secretMends = since.filter(({ id }) => secret.has(id)).flatMap(mendsIn);
  const tainted = new Set([...ids, ...secretMends.flatMap(({ mend }) => landingOf(game, mend.of) ?? [])]);
  const touched = new Set(
    since.flatMap((operation) => (tainted.has(operation.id) ? reachedBy(operation) : [])),
  );

  const known = new Map<number, Plight>();

  const asSeen = (character: Character): Character => {
    const { state, from } = beforeSecrets(game, character, since, tainted);
    const open = since.filter(({ id }) => id >= from && !secret.has(id));
    const endedInTheOpen = ({ holder }: Condition): boolean =>
      Boolean(holder) &&
      pastOf(game, characterOf(game, holder ?? 0), since).some(
        ({ id, fell }) => fell && id >= from && !tainted.has(id),
      );
    return playedOn(
      game,
      keeping(state, (condition) => !endedInTheOpen(condition)),
      open,
    );
  };
  const stateOf = (character: Character): Character =>
    touched.has(character.id) ? asSeen(character) : character;
  const isSeenToHold = ({ holder }: Condition): boolean =>
    !holder || isUp(game, stateOf(characterOf(game, holder)));
  return (character) => {
    const plight = known.get(character.id) ?? plightOf(game, keeping(stateOf(character), isSeenToHold));
    known.set(character.id, plight);
    return plight;
  };
}

/** Those in view whom the TV has otherwise than they are. */
export function misjudged(game: ReadonlyGame): Character[] {
  const { showHeroes, showFoes } = game.campaign.settings;
  if (keptFromPlayers(game).length === 0) return [];
  const seen = seenPlights(game);
  const told = ({ gauge, plain, out }: Plight): unknown => [isHurt(gauge), plain, out];
  return present(game).filter((one) => {
    if (one.hidden) return false;
    const [shown, real] = [seen(one), plightOf(game, one)];
    return one.kind === 'pc' && !one.alias
      ? showHeroes && !isDeepStrictEqual(shown, real)
      : showFoes && !isDeepStrictEqual(told(shown), told(real));
  });
}
