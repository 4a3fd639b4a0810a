import type { Challenge, Tally } from '#shared/challenge';
import type { PublicChallenge } from '#shared/frame';
import { sum } from '#shared/roll';
import { namesWords } from '#shared/words';
import { endingWords } from '../model/endings.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { personaOf } from '../model/personas.ts';
import { progressOf } from '../model/progress.ts';
import { findCharacter } from '../model/roster.ts';
import { stillInView } from '../model/secrecy.ts';
import { shownUpTo } from '../model/stage.ts';
import { kindOf } from '../rules/challenge/kinds.ts';
import { publicPerson } from './roll.ts';

/** A challenge as the players last saw it, and the showing at which that was. Null if they have not, or may not. */
export function publicChallenge(
  game: ReadonlyGame,
  challenge: Challenge,
  featured?: number,
): { seen: PublicChallenge; lastShown: number } | null {
  const billing = game.campaign.billings.get(challenge.id);
  if (!billing || challenge.secret || challenge.status === 'prepared') return null;
  const { people = [], ...size } = billing;
  const billed = { ...challenge, ...size };
  const progress = progressOf(game, billed, shownUpTo(game));
  const { tally, limits, deal, done, rolls } = progress;
  const kind = kindOf(game.rules, challenge);

  const inView = people.filter((glimpse) => stillInView(game, glimpse));
  const namesOf = (ids: number[]): string[] =>
    inView.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const onShow =
    rolls.find(({ id, visibility }) => id === featured && visibility === 'public')?.record.toward?.steps ??
    [];
  const scoreOf = (
    { progress, failures }: Tally,
    ids?: number[],
  ): NonNullable<PublicChallenge['lanes'][number]['score']> => ({
    progress,
    failures,
    gain: sum(
      onShow.filter(({ who = 0 }) => ids?.includes(who) ?? true).map((step) => Math.max(0, step.progress)),
    ),
  });
  const lanes = progress.lanes.flatMap((lane) => {
    const members = namesOf(lane.members);
    const only = lane.members.length === 1 && findCharacter(game, lane.members[0] ?? 0);
    const face = only && members[0] === personaOf(only).name ? personaOf(only) : null;
    const who = face ? publicPerson(face) : { name: namesWords(members), portrait: null };
    return members.length > 0
      ? { who, members, score: billing.showTally ? scoreOf(lane, lane.members) : null, ending: lane.ending }
      : [];
  });
  const hands = inView.flatMap(({ id, name }) => {
    const card = deal?.cards[id]?.card;
    return card ? { name, card, warning: kind.warning?.(card) ?? '', done: done.includes(id) } : [];
  });
  const places = [
    ...rolls,
    ...challenge.deals,
    ...(deal?.passes ?? []),
    ...challenge.withdrawn,
    ...(challenge.adjustments ?? []),
    challenge.ruling ?? { shown: 0 },
  ].map(({ shown }) => shown ?? 0);
  return {
    seen: {
      title: billing.title,
      style: kind.facts.style,
      unit: kind.facts.unit,
      tally: billing.showTally
        ? {
            ...scoreOf(tally),
            goal: limits.goal,
            failureLimit: kind.facts.course === 'open' ? limits.failureLimit : null,
          }
        : null,
      lanes,
      deal: deal && { round: deal.round, rounds: billed.rounds ?? deal.round, hands },
      ending: tally.ending,
      result: endingWords(game, billed, progress, ({ members }) => namesWords(namesOf(members))),
    },
    lastShown: Math.max(...places),
  };
}
