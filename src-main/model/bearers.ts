import type { Character } from '#shared/character';
import type { Operation, Pools } from '#shared/operation';
import type { Moment } from '#shared/roll';
import { actionOf } from '../rules/mechanics.ts';
import type { Bearer } from '../rules/system.ts';
import type { World } from '../rules/world.ts';
import type { ReadonlyGame } from './game.ts';
import { dealtChallenges } from './progress.ts';
import { characterOf } from './roster.ts';

/** Everyone by id, as the rules see them at one moment. */
export type Bearers = (id: number | null) => Bearer;

export function bearerOf(
  { id, name, kind, sheet, conditions }: Character,
  grants: Moment['grants'] = [],
): Bearer {
  const granted = grants.filter(({ members }) => members.includes(id)).map(({ source }) => source);
  return { id, name, kind, sheet, conditions, granted };
}

/** A challenge's card counts on the challenge's own rolls by itself, and here on help with them. */
function grantsNow(game: ReadonlyGame, action?: string): Moment['grants'] {
  const { campaign, rules } = game;
  const helps = action !== undefined && actionOf(rules, action).supports;
  const dealt = (helps ? dealtChallenges(game) : [])
    .flatMap(({ secret, deals }) => Object.entries((!secret && deals.at(-1)?.cards) || {}))
    .map(([id, draw]) => ({ members: [Number(id)], draw }));
  return (campaign.fight?.order ?? dealt).flatMap(({ members, draw }) => {
    const source = rules.initiative.grants?.(draw);
    return source ? { members, source } : [];
  });
}

export function thisMoment(game: ReadonlyGame, action?: string): Moment {
  return {
    operation: game.campaign.operations.lastId,
    inFight: game.campaign.fight !== null,
    grants: grantsNow(game, action),
  };
}

export function bearersNow(game: ReadonlyGame, action?: string): Bearers {
  return (id) => bearerOf(characterOf(game, id), grantsNow(game, action));
}

/** The last operation that is too old to be played again. */
export function settledUpTo({ campaign }: ReadonlyGame): number {
  return campaign.session?.afterOperation ?? 0;
}

/** Someone with what one operation overwrote put back. */
export function restored(
  character: Character,
  { sheet, conditions }: Operation['before']['characters'][number],
): Character {
  return { ...character, sheet: { ...character.sheet, ...sheet }, conditions };
}

/** Whatever the latest operations have touched, as it was before them. */
export function rewound(
  game: ReadonlyGame,
  latest: Operation[],
): { characters: Map<number, Character>; pools: Pools } {
  const characters = new Map<number, Character>();
  let { pools } = game.campaign;
  for (const { before } of latest.toReversed()) {
    pools = before.pools ?? pools;
    for (const own of before.characters)
      characters.set(own.id, restored(characters.get(own.id) ?? characterOf(game, own.id), own));
  }
  return { characters, pools };
}

/** For a moment in an earlier game session, as they were when this one began. */
export function bearersAt(game: ReadonlyGame, { operation, grants }: Moment): Bearers {
  const { characters } = rewound(
    game,
    game.campaign.operations.after(Math.max(operation, settledUpTo(game))),
  );
  return (id) => bearerOf(characters.get(id ?? 0) ?? characterOf(game, id), grants);
}

/** How things stand now, for working out what changes would come to. */
export function worldNow(game: ReadonlyGame): World {
  return {
    bearer: (id) => bearerOf(characterOf(game, id)),
    pools: game.campaign.pools,
    players: 0,
    everyone: () => game.campaign.characters.all().map(({ id }) => id),
    mendOf: () => undefined,
    hitOn: () => ({ harm: undefined, mended: false }),
  };
}
