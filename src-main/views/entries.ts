import { isRoll, isTest, seriesOf, type Entry, type RollRecord } from '#shared/roll';
import type { EntryOffer, EntryView } from '#shared/views';
import { canSoak, hitsLeft } from '../features/fights/damage.ts';
import type { Game } from '../model/game.ts';
import { harmOf } from '../features/rolls/consequences.ts';
import { confirmableSide } from '../features/rolls/second-chances.ts';
import { stuntPointsLeft } from '../features/rolls/stunts.ts';
import { attemptsOf } from '../model/log.ts';

function offersOf(game: Game, entry: Entry<RollRecord>): EntryOffer[] {
  const { record } = entry;
  const { facts, tests } = game.rules;
  const damage = record.kind === 'dice' ? record.damage : null;
  const rerollable =
    record.kind === 'test' ? record.sides.map(({ outcome }) => outcome) : damage ? ['damage' as const] : [];
  const offers: Record<EntryOffer, boolean> = {
    damage: hitsLeft(game, entry).length > 0,
    apply: damage !== null && !damage.applied,
    soak: canSoak(game, entry),
    confirm: confirmableSide(game, record) >= 0,
    stunt: facts.hasStunts && stuntPointsLeft(record) > 0,
    benny: rerollable.some((roll) => tests.bennyBar(roll, game.campaign.settings) === null),
    reroll: true,
  };
  return (Object.keys(offers) as EntryOffer[]).filter((offer) => offers[offer]);
}

export function entryView(game: Game, entry: Entry): EntryView {
  const plain = { ...entry, rerolled: false, pending: false, harm: null, offers: [] };
  if (!isRoll(entry) || entry.struck) return plain;
  if (attemptsOf(game, entry).at(-1)?.id !== entry.id) return { ...plain, rerolled: true };

  const toward = isTest(entry) && entry.record.toward;
  const challenge = toward ? game.campaign.challenges.get(toward.id) : undefined;
  return {
    ...plain,
    pending: entry.visibility === 'secret' && challenge?.secret === false,
    harm: entry.record.kind === 'dice' ? (entry.record.damage?.applied ?? harmOf(game, entry.record)) : null,
    offers: offersOf(game, entry),
  };
}

/** The written entries, and those whose look depends on them or on a sheet: attempts, parents, the latest roll. */
export function viewsAround(game: Game, written: number[]): EntryView[] {
  const { log } = game.campaign;
  const seeds = [...written.flatMap((id) => log.get(id) ?? []), ...log.latestRolls(1)];
  const series = new Set(seeds.flatMap((entry) => [seriesOf(entry), entry.parent ?? seriesOf(entry)]));
  return [...series]
    .flatMap((first) => log.series(first))
    .sort((a, b) => a.id - b.id)
    .map((entry) => entryView(game, entry));
}
