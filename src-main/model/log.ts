import { refuse } from '#shared/refusal';
import { isRoll, seriesOf, type Actor, type Entry, type RollRecord } from '#shared/roll';
import { sharedTrait } from '#shared/words';
import type { Game } from './game.ts';

export function entryOf({ campaign }: Game, id: number): Entry {
  return campaign.log.get(id) ?? refuse('That entry is not in the log.');
}

/** The attempts of a roll that are not struck, oldest first. */
export function attemptsOf({ campaign }: Game, entry: Entry): Entry<RollRecord>[] {
  return campaign.log.series(seriesOf(entry)).filter(({ struck }) => !struck);
}

/** The attempt that counts of the roll with this entry, or with null of the latest roll. */
export function rollOf(game: Game, id: number | null): Entry<RollRecord> {
  if (id === null) return game.campaign.log.latestRolls(1)[0] ?? refuse('Nothing has been rolled yet.');
  const entry = entryOf(game, id);
  if (!isRoll(entry)) refuse('That entry is not a roll.');
  return attemptsOf(game, entry).at(-1) ?? refuse('That roll has been struck.');
}

/** The rolls that followed from this one, oldest first, each by the attempt that counts. */
export function followersOf({ campaign }: Game, entry: Entry): Entry<RollRecord>[] {
  const series = Map.groupBy(campaign.log.children(seriesOf(entry)), seriesOf);
  return [...series.values()].flatMap((attempts) => attempts.slice(-1));
}

/** How far back "damage" or "apply" looks for the roll that it follows. */
const RECENT_ROLLS = 12;

export function recentRolls({ campaign }: Game): Entry<RollRecord>[] {
  return campaign.log.latestRolls(RECENT_ROLLS);
}

export function rollersOf(record: RollRecord): Actor[] {
  return record.kind === 'test' ? record.sides.map(({ actor }) => actor) : record.actor ? [record.actor] : [];
}

/** "Tam’s Strength (Climbing)", for the name of an action. */
export function rollName(record: RollRecord): string {
  if (record.kind === 'test' && record.form === 'party')
    return `the party’s ${sharedTrait(record.sides.map(({ check }) => check.trait))}`;
  const what =
    record.kind === 'test'
      ? record.sides[0]?.check.trait || 'roll'
      : record.damage
        ? 'damage'
        : record.notation;
  const [roller] = rollersOf(record);
  return roller ? `${roller.name}’s ${what}` : what;
}
