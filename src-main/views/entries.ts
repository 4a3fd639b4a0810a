import { eventWords } from '#shared/event-words';
import { isRoll, isTest, seriesOf, type Entry, type RollRecord } from '#shared/roll';
import type { EntryView } from '#shared/views';
import { asRoll, followUpContext, harmOf } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { attemptsOf, recentRolls } from '../model/log.ts';
import { actionOf } from '../rules/mechanics.ts';
import { part } from './part.ts';

function offersOf(game: ReadonlyGame, entry: Entry<RollRecord>): EntryView['offers'] {
  const roll = asRoll(game, entry);
  const context = followUpContext(game);
  return game.rules.followUps.flatMap(({ kind, takes, offers }) =>
    offers(roll, context).map((offer) => ({ ...offer, kind, takes })),
  );
}

function wordsOf({ rules }: ReadonlyGame, entry: Entry): string {
  const { record } = entry;
  if (record.kind === 'event') return eventWords(record.event, entry);
  return record.kind === 'test' && record.purpose
    ? actionOf(rules, record.purpose.kind).words(record.purpose)
    : '';
}

function surroundings(game: ReadonlyGame, entry: Entry): Partial<EntryView> {
  const words = wordsOf(game, entry);
  if (!isRoll(entry) || entry.struck) return { words };
  if (attemptsOf(game, entry).at(-1)?.id !== entry.id) return { words, rerolled: true };

  const toward = isTest(entry) && entry.record.toward;
  const challenge = toward ? game.campaign.challenges.get(toward.id) : undefined;
  const harm = harmOf(game, entry.record);
  return {
    words,
    pending: entry.visibility === 'secret' && challenge?.secret === false,
    harm: harm && game.rules.damage.words(harm),
    offers: offersOf(game, entry),
  };
}

export function entryView(game: ReadonlyGame, entry: Entry): EntryView {
  const plain = { ...entry, words: '', rerolled: false, pending: false, harm: null, offers: [] };
  return { ...plain, ...part(game, () => surroundings(game, entry), {}) };
}

/** The written entries, and those whose look depends on them or on a sheet: attempts, parents, damage that waits. */
export function viewsAround(game: ReadonlyGame, written: number[], sheetsChanged: boolean): EntryView[] {
  const { log } = game.campaign;
  const waiting = sheetsChanged
    ? recentRolls(game).filter(({ record }) => record.kind === 'dice' && record.damage?.applied === null)
    : [];
  const seeds = [
    ...[...new Set(written)].flatMap((id) => log.get(id) ?? []),
    ...log.latestRolls(1),
    ...waiting,
  ];
  const series = new Set(seeds.flatMap((entry) => [seriesOf(entry), entry.parent ?? seriesOf(entry)]));
  return [...series]
    .flatMap((first) => log.series(first))
    .sort((a, b) => a.id - b.id)
    .map((entry) => entryView(game, entry));
}
