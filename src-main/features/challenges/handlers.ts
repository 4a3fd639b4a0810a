import { challengeSchema } from '#shared/challenge';
import type { Handlers } from '#shared/contract/call';
import type { challengeCalls } from '#shared/contract/challenges';
import { refuse } from '#shared/refusal';
import { edited } from '../../rules/edit.ts';
import type { Game } from '../../model/game.ts';
import { clear } from './clearing.ts';
import { change, create, end, freshCopy, pause, settleApproaches, start } from './lifecycle.ts';
import { challengeOf } from '../../model/progress.ts';

export const challengeHandlers: Handlers<Game, typeof challengeCalls> = {
  'challenges.create': create,
  'challenges.edit': (game, { id, ...edit }) => {
    const before = challengeOf(game, id);
    const after = challengeSchema.parse(edited(before, edit, ['status', 'ruling']));
    game.campaign.describe(`Edit ${before.title}`);
    change(game, before, {
      ...after,
      id,
      approaches: settleApproaches(game, after.approaches, before.approaches),
    });
  },
  'challenges.resize': (game, { id, tnShift, ...size }) => {
    const challenge = challengeOf(game, id);
    const approaches = challenge.approaches.map(({ trait, tn }) => ({
      trait,
      tn: Math.max(1, tn + tnShift),
    }));
    game.campaign.describe(`Tune ${challenge.title}`);
    change(game, challenge, { ...challenge, ...size, approaches });
  },
  'challenges.duplicate': (game, id) => {
    const challenge = challengeOf(game, id);
    game.campaign.describe(`Duplicate ${challenge.title}`);
    return freshCopy(game, challenge, `${challenge.title} (copy)`).id;
  },
  'challenges.remove': (game, id) => {
    const { title, status } = challengeOf(game, id);
    if (status !== 'prepared') refuse(`${title} has been played, so it stays with its rolls.`);
    game.campaign.describe(`Delete ${title}`);
    game.campaign.challenges.remove(id);
  },
  'challenges.start': start,
  'challenges.pause': pause,
  'challenges.end': (game, { id, ending }) => end(game, id, ending),
  'challenges.clear': clear,
};
