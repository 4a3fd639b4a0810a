import type { Challenge } from '#shared/challenge';
import { isRoll, seriesOf, sum, type Entry, type RollRecord } from '#shared/roll';
import type { PublicChallenge, PublicOrder, TableFrame } from '#shared/frame';
import { progressOf } from '../model/progress.ts';
import { groupActorOf } from '../model/roster.ts';
import { membersOf } from '../model/combatants.ts';
import type { Game } from '../model/game.ts';
import { publicPerson, publicRoll } from './roll.ts';
import { shownUpTo } from '../model/stage.ts';

const EARLIER_ROLLS = 3;
/** Enough to fill the row even when each roll was rerolled a few times. */
const ROLLS_READ = 12;

interface Showing {
  featured: Entry<RollRecord> | null;
  earlier: Entry<RollRecord>[];
  /** A challenge that ended before this showing has had its finale. */
  finalesFrom: number;
}

function showing(game: Game): Showing {
  const { log, stage, session } = game.campaign;
  const sessionStart = session?.afterShown ?? 0;
  const shown = log.shownBetween(sessionStart, shownUpTo(game), ROLLS_READ);
  const rolls = shown.filter(
    (entry, index) => shown.findIndex((other) => seriesOf(other) === seriesOf(entry)) === index,
  );
  const latest = rolls[0]?.shown ?? sessionStart;

  const spotlight = stage.spotlight && stage.spotlight.afterShown >= latest ? stage.spotlight : null;
  if (spotlight?.entry === null)
    return { featured: null, earlier: [], finalesFrom: spotlight.afterShown + 1 };
  const again = spotlight ? log.get(spotlight.entry) : undefined;
  const featured =
    again && isRoll(again) && again.shown !== null && !again.struck ? again : (rolls[0] ?? null);
  const earlier = rolls
    .filter((entry) => !featured || seriesOf(entry) !== seriesOf(featured))
    .slice(0, EARLIER_ROLLS);
  return { featured, earlier, finalesFrom: spotlight ? spotlight.afterShown + 1 : latest };
}

/** A challenge as far as the players have seen it played. Null unless it is public and has been started. */
export function publicChallenge(
  game: Game,
  challenge: Challenge,
  featured: Entry | null = null,
): (PublicChallenge & { lastShown: number }) | null {
  if (challenge.secret || challenge.status === 'prepared') return null;
  const { tally, rolls } = progressOf(game, challenge, shownUpTo(game));
  const onShow = rolls.find(({ id, visibility }) => id === featured?.id && visibility === 'public');
  const gain = sum(onShow?.record.toward?.steps.map(({ progress }) => progress) ?? []);
  const { goal, failureLimit } = challenge;
  return {
    title: challenge.title,
    style: game.rules.facts.challenge.style,
    tally: challenge.showTally
      ? { progress: tally.progress, goal, failures: tally.failures, failureLimit, gain }
      : null,
    ending: tally.ending,
    lastShown: Math.max(challenge.ruling?.shown ?? 0, ...rolls.map(({ shown }) => shown ?? 0)),
  };
}

function challengesOnShow(game: Game, { featured, finalesFrom }: Showing): PublicChallenge[] {
  return game.campaign.challenges.all().flatMap((challenge) => {
    const seen = challenge.status === 'running' ? publicChallenge(game, challenge, featured) : null;
    if (!seen || seen.ending === 'abandoned' || (seen.ending && seen.lastShown < finalesFrom)) return [];
    return { title: seen.title, style: seen.style, tally: seen.tally, ending: seen.ending };
  });
}

function publicOrder(game: Game): PublicOrder | null {
  const { fight } = game.campaign;
  const turns = (fight?.order ?? []).flatMap((combatant) => {
    const seen = membersOf(game, combatant).filter(({ hidden }) => !hidden);
    const face = seen.find(({ alias }) => alias) ?? seen[0];
    if (!face) return [];
    return {
      who: publicPerson(game, groupActorOf(face).shown),
      card: combatant.draw.card,
      current: combatant.key === fight?.shownTurn,
      onHold: combatant.onHold,
    };
  });
  return fight && turns.length > 0 ? { round: fight.round, turns } : null;
}

/** The frame, and the place among all showings of the roll that it features. */
export function tableFrame(game: Game): { frame: TableFrame; featuredShown: number } {
  const { settings, pictures } = game.campaign;
  const now = showing(game);
  const roll = now.featured && publicRoll(game, now.featured);
  const [challenges, order] = [challengesOnShow(game, now), publicOrder(game)];
  return {
    featuredShown: now.featured?.shown ?? 0,
    frame: {
      mode: 'table',
      title: settings.name,
      picture: roll ? null : pictures.get(settings.picture),
      specialDie: game.rules.facts.specialDie,
      roll,
      earlier: now.earlier.flatMap((entry) => publicRoll(game, entry) ?? []),
      challenges,
      order,
    },
  };
}
