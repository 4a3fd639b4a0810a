import { challengeSchema, UNPLAYED } from '#shared/challenge';
import type { Handlers } from '#shared/contract/call';
import type { challengeCalls } from '#shared/contract/challenges';
import { refuse } from '#shared/refusal';
import type { Game } from '../../model/game.ts';
import { challengeOf } from '../../model/progress.ts';
import { edited } from '../../rules/edit.ts';
import { adjust } from './adjust.ts';
import { clear } from './clearing.ts';
import { letPass, nextRound, setCards } from './deals.ts';
import {
  asKind,
  change,
  create,
  end,
  freshCopy,
  fullTrait,
  pause,
  settleApproaches,
  start,
} from './lifecycle.ts';
import { withdraw } from './takers.ts';

export const challengeHandlers: Handlers<Game, typeof challengeCalls> = {
  'challenges.create': create,
  'challenges.edit': (game, { id, ...edit }) => {
    const before = challengeOf(game, id);
    const after = challengeSchema.parse(
      edited(before, edit, Object.keys(UNPLAYED) as (keyof typeof UNPLAYED)[]),
    );
    game.campaign.describe(`Edit ${before.title}`);
    const opponent = after.opponent && { ...after.opponent, trait: fullTrait(game, after.opponent.trait) };
    const settled = {
      ...after,
      id,
      opponent,
      approaches: settleApproaches(game, after.approaches, before.approaches),
    };
    change(game, before, after.kind === before.kind ? settled : asKind(game, settled));
  },
  'challenges.resize': (game, { id, tnShift, ...size }) => {
    const challenge = challengeOf(game, id);
    const approaches = challenge.approaches.map(({ trait, tn }) => ({
      trait,
      tn: Math.max(1, tn + tnShift),
    }));
    game.campaign.describe(`Tune ${challenge.title}`);
    change(game, challenge, { ...challenge, ...size, rounds: size.rounds ?? challenge.rounds, approaches });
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
  'challenges.start': (game, id) => start(game, id),
  'challenges.startAs': (game, { id, ...manner }) => void start(game, id, manner),
  'challenges.nextRound': nextRound,
  'challenges.setCards': (game, { id, cards }) => setCards(game, id, cards),
  'challenges.pass': (game, { id, ids }) => letPass(game, id, ids),
  'challenges.withdraw': (game, { id, ids }) => withdraw(game, id, ids),
  'challenges.adjust': (game, { id, tally, by }) => adjust(game, id, tally, by),
  'challenges.pause': pause,
  'challenges.end': (game, { id, ending }) => end(game, id, ending),
  'challenges.clear': clear,
};
