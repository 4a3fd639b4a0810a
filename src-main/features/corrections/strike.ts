import { eventWords } from '#shared/event-words';
import { refuse } from '#shared/refusal';
import { canBeStruck, eventIn, isRoll, seriesOf, type Entry, type RollRecord } from '#shared/roll';
import { rollName } from '#shared/words';
import { fillOpenings, freeOpenings } from '../../model/follow-ups.ts';
import type { Game } from '../../model/game.ts';
import { followersInStep } from '../../model/in-step.ts';
import { entryOf, followersOf, rollOf } from '../../model/log.ts';
import { openingsOf } from '../../rules/attacks.ts';
import { withRevision } from '../log/append.ts';
import { followEntry } from '../log/operations.ts';

const RECENT_ENTRIES = 50;

/** Strikes or restores every attempt of a series, and has the sheets follow the one that counts. */
function mark(game: Game, series: number, struck: 'struck' | null, along?: number): void {
  const { log } = game.campaign;
  const attempts = log.series(series).filter((attempt) => attempt.struck !== 'undone');
  for (const attempt of attempts)
    log.put({ ...withRevision(game, attempt, { what: struck ? 'struck' : 'restored', along }), struck });
  const counting = attempts.at(-1);
  if (counting) followEntry(game, counting, { ...counting, struck });
}

function strike(game: Game, entry: Entry, along?: number): void {
  for (const follower of followersOf(game, entry).reverse()) strike(game, follower, seriesOf(entry));
  mark(game, seriesOf(entry), 'struck', along);
}

function nameOf(entry: Entry): string {
  if (entry.record.kind === 'event') return `“${eventWords(entry.record.event, entry)}”`;
  return isRoll(entry) ? rollName(entry.record) : 'a note';
}

/** The latest roll, or a change to the sheets or a tally, or a showing, that was logged after it. */
function latestToStrike(game: Game): Entry {
  const stands = (entry: Entry): boolean =>
    !entry.struck &&
    (isRoll(entry) || (['changes', 'show', 'adjustment'] as const).some((what) => eventIn(entry, what)));
  return game.campaign.log.page(null, RECENT_ENTRIES).findLast(stands) ?? rollOf(game, null);
}

/** Strikes an entry with all its attempts and whatever followed from it. */
export function strikeEntry(game: Game, id: number | null): void {
  const entry = id === null ? latestToStrike(game) : entryOf(game, id);
  if (entry.struck) refuse('That entry is struck already.');
  if (!canBeStruck(entry)) refuse('That entry cannot be struck. Undo takes it back.');
  game.campaign.describe(`Strike ${nameOf(entry)}`);
  strike(game, entry);
}

function hasRoom(game: Game, follower: Entry, parent: number): boolean {
  return fillOpenings(freeOpenings(game, rollOf(game, parent)), [follower]).taken.size > 0;
}

function restore(game: Game, series: number): void {
  mark(game, series, null);
  for (const follower of game.campaign.log.children(series)) {
    const struckAlong =
      follower.struck === 'struck' &&
      follower.revisions.findLast(({ what }) => what === 'struck')?.along === series;
    if (struckAlong && follower.rerollOf === null && hasRoom(game, follower, series))
      restore(game, follower.id);
  }
}

/** Brings back a struck entry, in its old place in the history, with whatever was struck along with it. */
export function restoreEntry(game: Game, id: number): void {
  const entry = entryOf(game, id);
  if (entry.struck !== 'struck') refuse('Only a struck entry can be restored.');
  if (entry.parent !== null) {
    if (entryOf(game, entry.parent).struck) refuse('Restore the roll that this one follows first.');
    const parent = rollOf(game, entry.parent);
    if (!hasRoom(game, entry, parent.id))
      refuse(
        followersOf(game, parent).length > 0
          ? 'Another roll has taken its place. Strike that first.'
          : 'The roll that this one follows has changed, and no longer calls for it.',
      );
  }
  game.campaign.describe(`Restore ${nameOf(entry)}`);
  restore(game, seriesOf(entry));
  if (entry.parent !== null) carryAlong(game, rollOf(game, entry.parent));
  else if (isRoll(entry)) carryAlong(game, rollOf(game, entry.id));
}

function strikeAsStale(game: Game, follower: Entry): void {
  game.campaign.report.remark = `That changes what followed, so ${nameOf(follower)} is struck.`;
  strike(game, follower);
}

/** Before a roll is replaced with `record`: strikes what would no longer follow, such as the damage of a miss. */
export function strikeStaleFollowers(game: Game, entry: Entry<RollRecord>, record: RollRecord): void {
  const openings = openingsOf(game.rules, entry.record);
  const { taken } = fillOpenings(openings, followersOf(game, entry));
  const followers = [...taken].map(([follower, place]) => ({
    ...follower,
    opening: openings[place] ?? null,
  }));
  const kept = fillOpenings(openingsOf(game.rules, record), followers).taken;
  for (const follower of followers.reverse().filter((one) => !kept.has(one))) {
    strikeAsStale(game, follower);
  }
}

/** Brings what has followed a roll into step with it. `faces` are for any dice that this adds. */
export function carryAlong(game: Game, entry: Entry<RollRecord>, faces = ''): void {
  for (const { follower, record } of followersInStep(game, entry, faces)) {
    if (record) revise(game, rollOf(game, follower.id), record, faces);
    else strikeAsStale(game, follower);
  }
}

/** Puts a changed record in an entry's place. */
export function revise(game: Game, entry: Entry<RollRecord>, record: RollRecord, faces = ''): void {
  strikeStaleFollowers(game, entry, record);
  game.campaign.log.put({ ...entry, record });
  followEntry(game, entry, { ...entry, record });
  carryAlong(game, { ...entry, record }, faces);
}
