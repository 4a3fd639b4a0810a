import type { JournalPage, JournalSearch, Outline } from '#shared/contract/journal';
import type { Entry } from '#shared/roll';
import { stretchOf } from '../../campaign/search-terms.ts';
import type { ReadonlyGame } from '../../model/game.ts';
import { entryView } from '../entries.ts';
import { LongRead } from '../../model/long-read.ts';

export const PAGE = 30;

/** Asks one stretch of the log after another for what is still missing, and makes way for play between them. */
async function gather(
  read: LongRead,
  [first, last]: [number, number],
  count: number,
  find: (stretch: number, missing: number) => Entry[],
): Promise<Entry[]> {
  const found = find(first, count);
  for (let stretch = first; stretch !== last && found.length < count;) {
    await read.makeWay();
    stretch += Math.sign(last - first);
    found.push(...find(stretch, count - found.length));
  }
  return found;
}

export async function search(
  game: ReadonlyGame,
  { before, ...filters }: JournalSearch,
): Promise<JournalPage> {
  const { log } = game.campaign;
  const read = new LongRead(game);
  const newest = stretchOf(log.page(null, 1)[0]?.id ?? 0);
  const here = before === null ? newest : Math.min(stretchOf(before), newest);
  const found = await gather(read, [here, 0], PAGE + 1, (stretch, missing) =>
    log.foundBefore({ ...filters, stretch }, before, missing),
  );
  const newer =
    before === null
      ? []
      : await gather(read, [here, newest], PAGE, (stretch, missing) =>
          log.foundAfter({ ...filters, stretch }, before - 1, missing),
        );
  const entries = found.slice(0, PAGE);
  const topOfNewer = newer.at(-1);
  return {
    entries: entries.map((entry) => entryView(game, entry)),
    newer: topOfNewer ? topOfNewer.id + 1 : null,
    older: found.length > PAGE ? (entries.at(-1)?.id ?? null) : null,
  };
}

function sessionsOf({ campaign }: ReadonlyGame): Outline['sessions'] {
  const sessions = campaign.sessions.all().map(({ number, startedAt }) => ({ number, startedAt }));
  const [early] = sessions.length > 0 ? campaign.log.foundAfter({ session: 0 }, 0, 1) : [];
  return [...(early ? [{ number: 0, startedAt: early.at }] : []), ...sessions].reverse();
}

/** Tells apart namesakes, such as a challenge that was played twice. */
function numbered(named: Outline['challenges']): Outline['challenges'] {
  return [...Map.groupBy(named, ({ name }) => name).values()]
    .flatMap((twins) => twins.map(({ id, name }, at) => ({ id, name: at ? `${name} (${at + 1})` : name })))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function outline(game: ReadonlyGame): Outline {
  const { characters, challenges } = game.campaign;
  const played = challenges.all().filter(({ status }) => status !== 'prepared');
  const { pc = [], foe = [] } = Object.groupBy(characters.all(), ({ kind }) => kind);
  return {
    sessions: sessionsOf(game),
    characters: [...numbered(pc), ...numbered(foe)],
    challenges: numbered(played.map(({ id, title }) => ({ id, name: title }))),
  };
}
