import { isDeepStrictEqual } from 'node:util';
import type { Character } from '#shared/character';
import type { Operation, OperationData } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Harm } from '#shared/roll';
import { refusalOf } from '../../campaign/refusals.ts';
import { bearerOf, rewound } from '../../model/bearers.ts';
import { harmOf } from '../../model/follow-ups.ts';
import type { Game } from '../../model/game.ts';
import { rollOf } from '../../model/log.ts';
import { characterOf } from '../../model/roster.ts';
import { carryOut, type Aftermath, type World } from '../../rules/changes.ts';
import type { Bearer } from '../../rules/system.ts';

type Overwritten = OperationData['before']['characters'];

function overwritten(before: Character, after: Bearer): Overwritten {
  const fields = Object.entries(before.sheet).filter(
    ([field, value]) => !isDeepStrictEqual(value, Reflect.get(after.sheet, field)),
  );
  const same = fields.length === 0 && isDeepStrictEqual(before.conditions, after.conditions);
  return same ? [] : [{ id: before.id, sheet: Object.fromEntries(fields), conditions: before.conditions }];
}

/** What was paid for a roll that has lapsed lapses with it. */
function refuseIfRollLapsed({ campaign }: Game, { id, cause }: Operation): void {
  if (!cause || cause.key === 'test') return;
  const lapsed = campaign.operations
    .causedBy(cause.entry)
    .find((other) => other.cause?.key === 'test' && other.id < id)?.lapsed;
  if (lapsed) refuse(lapsed);
}

/** Writes on an entry what its operations have come to, so that the log says what the sheets say. */
function tellEntry({ campaign }: Game, series: number, harm: Harm | null): void {
  const entry = campaign.log.series(series).findLast(({ struck }) => !struck);
  if (!entry) return;
  const operations = campaign.operations.causedBy(series);
  const { record } = entry;
  const told = {
    ...entry,
    record:
      harm && record.kind === 'dice' && record.damage
        ? { ...record, damage: { ...record.damage, applied: harm } }
        : record,
    results: operations.flatMap(({ results }) => results),
    lapsed: operations.find(({ lapsed }) => lapsed)?.lapsed ?? null,
  };
  if (!isDeepStrictEqual(told, entry)) campaign.log.put(told);
}

function save({ campaign }: Game, character: Character): void {
  (campaign.characters.get(character.id) ? campaign.characters : campaign.retired).put(character);
}

/**
 * Takes back every operation from `first` on, and plays them again as they now stand. One that has become impossible
 * lapses, unless it is `insisted` on: then the command is refused.
 */
export function replay(game: Game, first: number, insisted: number[]): void {
  const { campaign, rules } = game;
  const operations = campaign.operations.after(first - 1);
  const start = rewound(game, operations);
  const { characters } = start;
  let { pools } = start;
  const current = (id: number): Character => characters.get(id) ?? characterOf(game, id);

  for (const operation of operations) {
    const world: World = {
      bearer: (id) => bearerOf(current(id)),
      pools,
      players: operation.players,
      injuryFrom: (entry) => harmOf(game, rollOf(game, entry).record)?.injury ?? 0,
    };
    let after: Aftermath = { bearers: new Map(), pools, harm: null, results: [] };
    let lapsed: string | null = null;
    try {
      if (operation.changes.length > 0) refuseIfRollLapsed(game, operation);
      after = carryOut(rules, world, operation.changes);
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal || insisted.includes(operation.id)) throw error;
      lapsed = refusal.message;
    }

    const before = {
      characters: [...after.bearers].flatMap(([id, bearer]) => overwritten(current(id), bearer)),
      pools: after.pools === pools ? null : pools,
    };
    for (const [id, { sheet, conditions }] of after.bearers)
      characters.set(id, { ...current(id), sheet, conditions });
    pools = after.pools;
    const played = { ...operation, before, results: after.results, lapsed };
    const differs = !isDeepStrictEqual(played, operation);
    if (differs) campaign.operations.put(played);
    if (operation.cause && (differs || after.harm)) tellEntry(game, operation.cause.entry, after.harm);
  }

  for (const character of characters.values()) {
    if (!isDeepStrictEqual(character, characterOf(game, character.id))) save(game, character);
  }
  if (!isDeepStrictEqual(pools, campaign.pools)) campaign.pools = pools;
}
