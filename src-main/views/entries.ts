import { eventWords } from '#shared/event-words';
import { dotted } from '#shared/paper';
import type { Damage } from '#shared/records';
import { isRoll, isTest, seriesOf, type Entry } from '#shared/roll';
import type { EntryView } from '#shared/views';
import { namesWords } from '#shared/words';
import { asRoll, followUpContext, priceListsOf } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { attemptsOf, recentRolls } from '../model/log.ts';
import { unweighedOptions } from '../model/plan.ts';
import { characterOf } from '../model/roster.ts';
import { wouldExpose } from '../model/secrecy.ts';
import { damageReminders } from '../model/sheet-notes.ts';
import { harmsWords } from '../rules/applying.ts';
import { actionOf, type Roll } from '../rules/mechanics.ts';
import { rowRolled } from '../rules/tables.ts';
import { part } from './part.ts';

function offersOf(game: ReadonlyGame, roll: Roll): EntryView['offers'] {
  const context = followUpContext(game);
  return game.rules.followUps.flatMap(({ kind, takes, offers }) =>
    offers(roll, context).map((offer) => ({ ...offer, kind, takes })),
  );
}

function wordsOf(game: ReadonlyGame, entry: Entry): string {
  const { record } = entry;
  if (record.kind === 'event') return eventWords(record.event, entry);
  if (record.kind === 'dice') return rowRolled(game.rules.tables, record)?.[1] ?? '';
  const [side] = record.kind === 'test' ? record.sides : [];
  if (record.kind !== 'test' || !side) return '';
  const { purpose, request } = record;
  return dotted([
    purpose && actionOf(game.rules, purpose.kind).words(purpose),
    ...unweighedOptions(game, request, side.check),
  ]);
}

function remindersOn(game: ReadonlyGame, { targets }: Damage): string[] {
  return [...new Set(targets.flatMap(({ id }) => damageReminders(characterOf(game, id))))];
}

function surroundings(game: ReadonlyGame, entry: Entry): Partial<EntryView> {
  const words = wordsOf(game, entry);
  if (!isRoll(entry) || entry.struck) return { words };
  if (attemptsOf(game, entry).at(-1)?.id !== entry.id) return { words, rerolled: true };

  const toward = isTest(entry) && entry.record.toward;
  const challenge = toward ? game.campaign.challenges.get(toward.id) : undefined;
  const roll = asRoll(game, entry);
  const damage = entry.record.kind === 'dice' && entry.record.damage;
  return {
    words,
    pending: entry.visibility === 'secret' && challenge?.secret === false,
    exposes:
      entry.visibility === 'secret'
        ? namesWords(wouldExpose(game, entry.record).map(({ name }) => name))
        : '',
    harms: damage ? harmsWords(game.rules, damage, roll.harms) : [],
    reminders: damage && !damage.heals ? remindersOn(game, damage) : [],
    offers: offersOf(game, roll),
    priceLists: priceListsOf(game, entry.record),
  };
}

export function entryView(game: ReadonlyGame, entry: Entry): EntryView {
  const plain = {
    ...entry,
    words: '',
    rerolled: false,
    pending: false,
    exposes: '',
    harms: [],
    reminders: [],
    offers: [],
    priceLists: [],
  };
  return { ...plain, ...part(game, () => surroundings(game, entry), {}) };
}

/** The written entries, and those whose look depends on them or on a sheet: attempts, parents, siblings, damage that waits. */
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
  const parents = [...new Set(seeds.flatMap(({ parent }) => parent ?? []))];
  const series = new Set(
    [...seeds, ...parents.flatMap((parent) => log.children(parent))].map(seriesOf).concat(parents),
  );
  return [...series]
    .flatMap((first) => log.series(first))
    .sort((a, b) => a.id - b.id)
    .map((entry) => entryView(game, entry));
}
