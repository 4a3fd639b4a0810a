import { refuse } from '#shared/refusal';
import { sum, type RollRecord } from '#shared/roll';
import type { AgeHouseRules } from '#shared/systems/age/play';
import type { HouseRules } from '#shared/systems/registry';
import { counted } from '#shared/words';
import { latestOf, type FollowUp } from '../../rules/mechanics.ts';

function stuntsOf(houseRules: HouseRules): AgeHouseRules['stunts'] {
  return houseRules.system === 'age' ? houseRules.stunts : [];
}

function pointsLeft(record: RollRecord): number {
  if (record.kind !== 'test' || record.form === 'party') return 0;
  const earned = record.sides.map(({ outcome: { boon } }) => (boon?.kind === 'stunts' ? boon.count : 0));
  return Math.max(0, sum(earned) - sum(record.purchases.map(({ cost }) => cost)));
}

export const STUNT: FollowUp = {
  kind: 'stunt',
  word: 'stunt',
  help: ['stunt name', 'Spend stunt points, from your list in Settings'],
  takes: [],
  choices: (houseRules) => stuntsOf(houseRules).map(({ name }) => ({ value: name, names: [name] })),
  /** The points of an attack can still be spent after its damage has been rolled. */
  find(recent) {
    const latest = latestOf(recent);
    return latest.parent ?? latest;
  },
  offers({ record }, { houseRules }) {
    const stunts = stuntsOf(houseRules);
    if (pointsLeft(record) === 0) return [];
    if (stunts.length === 0)
      return [{ label: 'Write your list of stunts', urgency: 'plain', needsSettings: true }];
    return stunts.map(({ name, cost }) => ({ label: `${name} · ${cost}`, choice: name, urgency: 'plain' }));
  },
  run({ record }, { choice }, { houseRules }) {
    const stunts = stuntsOf(houseRules);
    if (stunts.length === 0) refuse('The list of stunts is empty. Write yours in Settings.');
    const stunt = stunts.find(({ name }) => name === choice);
    if (!stunt) refuse(`The stunts are ${stunts.map(({ name, cost }) => `${name} (${cost})`).join(', ')}.`);
    const left = pointsLeft(record);
    if (record.kind !== 'test' || stunt.cost > left)
      refuse(`${stunt.name} costs ${stunt.cost}, and that roll has ${counted(left, 'stunt point')} left.`);
    return {
      label: `Spend ${counted(stunt.cost, 'stunt point')} on ${stunt.name}`,
      deeds: [{ do: 'revise', record: { ...record, purchases: [...record.purchases, stunt] } }],
    };
  },
};
