import { refuse } from '#shared/refusal';
import type { FollowUpRequest } from '#shared/requests';
import {
  seriesOf,
  withBonuses,
  type Attempt,
  type Entry,
  type Modifier,
  type RollRecord,
} from '#shared/roll';
import type { Game } from '../../model/game.ts';
import { judge } from '../../model/judging.ts';
import { followersOf, rollOf } from '../../model/log.ts';
import { attemptAt, attemptOf, typedThrows } from '../../model/throwing.ts';
import type { DeedOf } from '../../rules/mechanics.ts';
import { carryAlong, revise, strikeStaleFollowers } from '../corrections/strike.ts';
import { seizeTurn } from '../fights/interrupts.ts';
import { append, placed } from '../log/append.ts';
import { isSettled } from '../log/operations.ts';

// Further dice on a roll that has been made.

function withAttempts(
  record: RollRecord,
  side: number,
  change: (attempts: Attempt[], counting: number) => Attempt[],
): RollRecord {
  if (record.kind === 'dice') return { ...record, attempts: change(record.attempts, record.counting) };
  const own = record.sides[side] ?? refuse('The roll has no such side.');
  return {
    ...record,
    sides: record.sides.with(side, { ...own, attempts: change(own.attempts, own.counting) }),
  };
}

function anotherAttempt(
  game: Game,
  record: RollRecord,
  side: number,
  faces: string,
  bonuses?: Modifier[],
): Attempt {
  if (record.kind === 'dice') return attemptAt(game, record.notation, faces);
  const own = record.sides[side] ?? refuse('The roll has no such side.');
  return attemptOf(game, withBonuses(own.check, { bonuses }), typedThrows(game, faces, [own])[0]);
}

/** A reroll is a new entry that holds every attempt so far, and counts in place of the one before. */
export function reroll(
  game: Game,
  entry: Entry<RollRecord>,
  { side, paid, ...deed }: DeedOf<'reroll'>,
  request: FollowUpRequest,
): void {
  const visibility = request.visibility ?? entry.visibility;
  if (paid && isSettled(game, entry))
    refuse('The sheets can no longer follow that roll, so it is too late to pay for a reroll.');
  // It might strike what follows, and the players would see that go.
  if (
    visibility === 'secret' &&
    entry.record.kind === 'test' &&
    followersOf(game, entry).some(({ shown }) => shown !== null)
  )
    refuse(
      'The players have seen what followed from that roll. Make that secret first, or reroll in the open.',
    );
  const bonuses = deed.bonuses.length > 0 ? deed.bonuses : undefined;
  const attempt = { ...anotherAttempt(game, entry.record, side, request.faces, bonuses), paid, bonuses };
  const record = judge(
    game,
    withAttempts(entry.record, side, (attempts) => [...attempts, attempt]),
  );
  const { parent, opening, exposed, results, lapsed } = entry;
  strikeStaleFollowers(game, entry, record);
  const { id } = append(
    game,
    record,
    { ...placed(game, visibility), rerollOf: seriesOf(entry), parent, opening, exposed, results, lapsed },
    entry,
  );
  carryAlong(game, rollOf(game, id));
  seizeTurn(game, rollOf(game, id));
}

export function confirm(
  game: Game,
  entry: Entry<RollRecord>,
  { side, die }: DeedOf<'confirm'>,
  { faces }: FollowUpRequest,
): void {
  const { dice, called } = attemptAt(game, die, faces);
  const confirmation = called?.sum ?? dice[0]?.faces[0];
  const confirmed = withAttempts(entry.record, side, (attempts, counting) =>
    attempts.map((attempt, at) => (at === counting ? { ...attempt, confirmation } : attempt)),
  );
  revise(game, entry, judge(game, confirmed));
}
