import { refuse } from '#shared/refusal';
import { sum, type RollRecord } from '#shared/roll';
import { counted } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { rollOf } from '../../model/log.ts';

export function stuntPointsLeft(record: RollRecord): number {
  if (record.kind !== 'test' || record.form === 'party') return 0;
  const earned = record.sides.map(({ outcome: { boon } }) => (boon?.kind === 'stunts' ? boon.count : 0));
  return Math.max(0, sum(earned) - sum(record.stunts.map(({ cost }) => cost)));
}

export function spendStunt(game: Game, id: number | null, name: string): void {
  const { campaign } = game;
  const stunt =
    campaign.settings.stunts.find((own) => own.name === name) ??
    refuse(`${name} is not on the list of stunts.`);
  const named = rollOf(game, id);
  // The points of an attack can still be spent after its damage has been rolled.
  const entry = named.record.kind === 'dice' && named.parent ? rollOf(game, named.parent) : named;
  const { record } = entry;
  const left = stuntPointsLeft(record);
  if (record.kind !== 'test' || stunt.cost > left) {
    refuse(`${name} costs ${stunt.cost}, and that roll has ${counted(left, 'stunt point')} left.`);
  }
  campaign.describe(`Spend ${counted(stunt.cost, 'stunt point')} on ${name}`);
  campaign.log.put({ ...entry, record: { ...record, stunts: [...record.stunts, stunt] } });
}
