import { isRoll, isTest, seriesOf, targetOf, type Entry, type RollRecord, type Shot } from '#shared/roll';
import type { Game } from '../../model/game.ts';
import { attemptsOf, followersOf, rollersOf, rollOf } from '../../model/log.ts';
import { bringAbout, takeBack } from './consequences.ts';

/** Strikes an entry with all its attempts and whatever followed from it, and takes back what they did. */
export function strike(game: Game, entry: Entry): void {
  if (isRoll(entry)) {
    for (const follower of followersOf(game, entry).reverse()) strike(game, follower);
    takeBack(game, rollOf(game, entry.id));
  }
  for (const attempt of attemptsOf(game, entry)) {
    const revisions: Entry['revisions'] = [...attempt.revisions, { at: game.now(), what: 'struck' }];
    game.campaign.log.put({ ...attempt, struck: 'struck', effects: [], revisions });
  }
}

export function hitsOf(record: RollRecord): Shot[] {
  const outcome = record.kind === 'test' && record.purpose?.kind === 'attack' && record.sides[0]?.outcome;
  const shots = outcome ? (outcome.shots.length > 0 ? outcome.shots : [outcome]) : [];
  return shots.filter(({ verdict }) => verdict === 'success');
}

const peopleOf = (record: RollRecord): string => `${rollersOf(record)[0]?.id} at ${targetOf(record)?.id}`;

/**
 * Takes back what a roll did, lets `replace` put another result in its place, and has its followers follow:
 * a Soak roll meets the new wounds, and the damage of a hit that is now a miss, or between other people, is struck.
 */
export function replaceResult(game: Game, entry: Entry<RollRecord>, replace: () => void): void {
  const followers = followersOf(game, entry);
  const soak = followers.find(isTest);
  if (soak) takeBack(game, soak);
  takeBack(game, entry);
  replace();

  const { record } = rollOf(game, seriesOf(entry));
  if (record.kind === 'test') {
    const samePeople = peopleOf(record) === peopleOf(entry.record);
    for (const damage of followers.slice(samePeople ? hitsOf(record).length : 0).reverse())
      strike(game, damage);
  } else if (soak && peopleOf(record) !== peopleOf(entry.record)) {
    // Its effects have been taken back already.
    game.campaign.log.put({ ...soak, effects: [] });
    strike(game, soak);
  } else if (soak) {
    const purpose = { kind: 'soak', wounds: record.damage?.applied?.injury ?? 0 } as const;
    game.campaign.log.put({ ...soak, ...bringAbout(game, { ...soak.record, purpose }) });
  }
}

/** All of a roll that bears on a sheet. */
function resultOf(record: RollRecord): string {
  return JSON.stringify(
    record.kind === 'dice'
      ? [record.outcome.total, record.damage]
      : record.sides.map(({ actor, supportUsed, outcome }) => [
          actor.id,
          supportUsed,
          outcome.verdict,
          outcome.boon,
          outcome.shots,
        ]),
  );
}

/** Puts a changed record in an entry's place. The sheets follow only if its result has changed. */
export function revise(game: Game, entry: Entry<RollRecord>, record: RollRecord): void {
  const { log } = game.campaign;
  if (resultOf(record) === resultOf(entry.record) && peopleOf(record) === peopleOf(entry.record))
    log.put({ ...entry, record });
  else replaceResult(game, entry, () => log.put({ ...entry, ...bringAbout(game, record) }));
}
