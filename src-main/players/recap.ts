import type { Scope } from '#shared/contract/journal';
import { sessionName, type RecapItem } from '#shared/paper';
import { refuse } from '#shared/refusal';
import type { Entry, RollRecord } from '#shared/roll';
import { publicRoll } from './roll.ts';
import { publicChallenge } from './challenge.ts';
import { namedIn, peopleToShow, seenIn } from '../model/secrecy.ts';
import { shownUpTo } from '../model/stage.ts';
import type { ReadonlyGame } from '../model/game.ts';
import type { LongRead } from '../model/long-read.ts';

// The recap holds what the TV's projection gives, and the notes that the GM shared. It reads nothing else of an entry.

/** A session as the players saw it: the showings after one, up to another. */
interface Chapter {
  number: number;
  heading: RecapItem[];
  after: number;
  upTo: number;
}

/** An item, and its place among entries or among showings. */
interface Placed {
  place: number;
  item: RecapItem;
}

function chaptersOf(game: ReadonlyGame, scope: Scope): Chapter[] {
  const sessions = game.campaign.sessions.all();
  const end = (next: number): number => Math.min(sessions[next]?.afterShown ?? Infinity, shownUpTo(game));
  const heading = (number: number, date = ''): RecapItem[] => [
    { kind: 'session', heading: sessionName(number), date },
  ];
  const chapters = [
    { number: 0, heading: sessions.length > 0 ? heading(0) : [], after: 0, upTo: end(0) },
    ...sessions.map(({ number, startedAt, afterShown }, index) => ({
      number,
      heading: heading(number, new Date(startedAt).toLocaleDateString([], { dateStyle: 'full' })),
      after: afterShown,
      upTo: end(index + 1),
    })),
  ].filter(({ number }) => scope === null || number === scope);
  return chapters.length > 0 ? chapters : refuse(`There is no session ${scope}.`);
}

/** Each challenge follows the last that the players saw of it. */
async function challengesSeen(read: LongRead): Promise<Placed[]> {
  const { game } = read;
  const placed: Placed[] = [];
  for (const challenge of game.campaign.challenges.all()) {
    await read.makeWay();
    const shown = publicChallenge(game, challenge);
    if (!shown) continue;
    placed.push({
      place: Math.min(shown.lastShown, shownUpTo(game)),
      item: { kind: 'challenge', challenge: shown.seen },
    });
  }
  return placed.sort((a, b) => a.place - b.place);
}

async function sharedNotes(read: LongRead, session: number): Promise<Placed[]> {
  const search = { session, kind: 'note', visibility: 'public' } as const;
  const chunks = read.chunks<Entry>((last, count) =>
    read.game.campaign.log.foundAfter(search, last?.id ?? 0, count),
  );
  const notes: Placed[] = [];
  for await (const chunk of chunks) {
    for (const { id, record, visibility, struck } of chunk) {
      if (record.kind === 'note' && visibility === 'public' && !struck)
        notes.push({ place: id, item: { kind: 'note', text: record.text } });
    }
  }
  return notes;
}

/** Takes what comes before `place` off the front of the queue. */
function takeBefore(queue: Placed[], place: number): RecapItem[] {
  const rest = queue.findIndex((placed) => placed.place >= place);
  return queue.splice(0, rest < 0 ? queue.length : rest).map(({ item }) => item);
}

/** A roll as the players saw it. One that has changed under Hold waits for the release. */
function rollItem(game: ReadonlyGame, entry: Entry<RollRecord>): RecapItem[] {
  const seen = seenIn(game, entry);
  const people = namedIn(entry.record).every(({ id }) => seen[id]) ? seen : peopleToShow(game, entry);
  if (!people || game.campaign.stage.waiting.includes(entry.id)) return [];
  const roll = publicRoll(game, entry, people);
  // A portrait on every line would make a recap huge.
  const sides = roll.sides.map((side) => ({ ...side, who: side.who && { ...side.who, portrait: null } }));
  return [{ kind: 'roll', roll: { ...roll, sides } }];
}

/** The recap, a few items at a time. A roll belongs to the session in which the players saw it. */
export async function* recapItems(read: LongRead, scope: Scope): AsyncGenerator<RecapItem[]> {
  const { game } = read;
  const chapters = chaptersOf(game, scope);
  const first = chapters[0]?.after ?? 0;
  const end = chapters.at(-1)?.upTo ?? 0;
  const seenUpTo = shownUpTo(game);
  const allChallenges = await challengesSeen(read);

  for (const { number, heading, after, upTo } of chapters) {
    const notes = await sharedNotes(read, number);
    const challenges = allChallenges.filter(({ place }) => place > after && place <= upTo);
    // The heading goes out with the first items, so that an empty session has none.
    const headed = (items: RecapItem[]): RecapItem[] =>
      items.length ? [...heading.splice(0), ...items] : [];
    const withNeighbours = (entry: Entry<RollRecord>): RecapItem[] => [
      ...takeBefore(challenges, entry.shown ?? 0),
      ...takeBefore(notes, entry.id),
      ...rollItem(game, entry),
    ];
    const chunks = read.chunks<Entry<RollRecord>>((last, count) => {
      read.reached(last?.shown ?? after, first, end);
      return game.campaign.log.seen(last?.shown ?? after, upTo, seenUpTo, count);
    });
    for await (const rolls of chunks) yield headed(rolls.flatMap(withNeighbours));
    yield headed([...takeBefore(challenges, Infinity), ...takeBefore(notes, Infinity)]);
  }
}
