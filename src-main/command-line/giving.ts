import type { Thing } from '#shared/contract/characters';
import { statesDamage } from '#shared/loot';
import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import { asCarried } from '../model/loot.ts';
import { characterOf } from '../model/roster.ts';
import { itemOf } from '../rules/gear.ts';
import { amountOf, resourceOf } from '../rules/mechanics.ts';
import { call, type Command, type Line } from './command.ts';
import { needCharacter } from './lookups.ts';
import { idsOf, readPeople } from './people.ts';
import { readThings } from './things.ts';

// From who has it and words for things, to the call that gives or takes them.

export type Owners = (number | null)[];

/** What can follow the things, or whoever they are for. */
export const MANNER = String.raw`(?:[, ]*\b(?:each|split|shared|(?:in )?(?:secret|private)(?:ly)?))*\.?$`;

export interface Transfer {
  sign: 1 | -1;
  from?: number;
  /** Set where less than nothing is given to put a mistake right. */
  corrects?: boolean;
  split?: boolean;
  /** Set where a bare number is coin. */
  pays?: boolean;
}

function isUntracked(game: ReadonlyGame, giver: number, thing: Thing): boolean {
  const { kind, sheet } = characterOf(game, giver);
  if (kind === 'pc') return false;
  if (thing.resource === null) return !itemOf(sheet, asCarried(game, giver, thing).item);
  const resource = resourceOf(game.rules, thing.resource);
  return Boolean(resource.isCoin) && amountOf(sheet, resource) === 0;
}

export function giving(
  line: Line,
  owners: Owners,
  typed: string,
  { sign, from: giver, corrects, split: isSplit, pays }: Transfer,
): Command {
  const { game } = line;
  const first = game.rules.resources.find(({ isUsualCoin }) => !pays || isUsualCoin);
  const at = typed.search(new RegExp(MANNER, 'i'));
  const words = typed
    .slice(0, at)
    .replace(/^each /i, '')
    .trim();
  const secret = /secret|private/i.test(typed.slice(at)) || line.secret;
  const [owner, ...others] = owners;
  if (owner && others.length === 0 && sign > 0 && !giver && !secret && statesDamage(words))
    return {
      addition: { id: owner, list: 'weapons', under: '', text: words, isReward: true },
      title: `Add to ${characterOf(game, owner).name}’s weapons: ${words}`,
    };
  // With no word for it, the system's first resource is meant.
  if (pays && !words) refuse('How much?');
  const read = readThings(
    game,
    (pays ? /^\d+$/ : /^\d{0,2}$/).test(words) ? `${words} ${first?.words[0]}` : words,
    sign > 0,
  );
  // What one of the GM's people hands out need not be on their sheet, and is one sum for all.
  const isHandout = giver !== undefined && read.every((thing) => isUntracked(game, giver, thing));
  const from = isHandout ? undefined : giver;
  const split =
    isSplit ||
    /split|shared/i.test(typed.slice(at)) ||
    (isHandout && owners.length > 1 && !/\beach\b/i.test(typed));
  const things = read
    .map((thing) => ({ ...thing, amount: sign * thing.amount }))
    .map((thing) => (thing.amount < 0 ? asCarried(game, owners[0], thing) : thing));
  const ofPlay = things.find(
    ({ resource }) => resource !== null && resourceOf(game.rules, resource).style !== 'reward',
  );
  if (ofPlay?.resource && secret)
    refuse(`${resourceOf(game.rules, ofPlay.resource).name} cannot change in secret.`);
  if (ofPlay?.resource && things.length === 1 && !from && !split)
    return call('resources.give', { resource: ofPlay.resource, amount: ofPlay.amount, ids: owners });
  const ids = owners.map((id) => id ?? refuse('The GM’s pool holds nothing of that kind.'));
  return call('rewards.give', {
    ids,
    things,
    from,
    split,
    secret,
    spent: !corrects && things.every(({ amount }) => amount < 0),
  });
}

export function readOwners(line: Line): Owners {
  if (line.reader.word('gm', 'me')) return [null];
  line.reader.word('each');
  const people = /^\d/.test(line.reader.rest)
    ? refuse('Whose? Put a name or “party” first.')
    : readPeople(line, true);
  return people ? idsOf(people) : [needCharacter(line, 'Whose? “gm” is the pool.').id];
}
