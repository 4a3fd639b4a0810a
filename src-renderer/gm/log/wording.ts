import type { Contest, Effect, Entry, Outcome, TestRecord } from '#shared/roll';
import {
  boonWords,
  counted,
  numeral,
  signed,
  VERDICT_WORDS,
  VISIBILITY_WORDS,
  winnerWords,
} from '#shared/words';

/** Which rule decided an opposed test, for the GM. */
export function contestReason(
  { sides, tn }: TestRecord,
  { winner, reason }: Contest,
  specialDie: string,
): string {
  const metTn = winner === 1 && tn !== null && (sides[0]?.outcome.total ?? 0) >= tn;
  return {
    total: metTn ? `Met TN ${tn}, but the other total is higher` : 'Higher total',
    'dragon-die': `Equal totals; higher ${specialDie}`,
    ability: `Equal totals and ${specialDie}; higher ability`,
    'all-equal': `Equal totals, ${specialDie} and ability`,
    'tie-defends': 'A tie defends',
    'snake-eyes': 'Snake eyes loses',
    'missed-tn': tn === null ? 'Ahead, but short of a success' : `Ahead, but missed TN ${tn}`,
  }[reason];
}

/** What the roll was for, after the name of who made it. */
export function purposeWords({ purpose }: TestRecord): string {
  if (purpose?.kind === 'attack') return `attacks ${purpose.target.name} with ${purpose.weapon}`;
  if (purpose?.kind === 'cast') return `casts ${purpose.spell}`;
  if (purpose?.kind === 'support') return `supports ${purpose.target.name}`;
  return purpose
    ? { soak: 'soaks', recover: 'tries to recover', group: 'rolls for the group' }[purpose.kind]
    : '';
}

/** What a Soak, a recovery or Support did. */
export function effectWords({ purpose }: TestRecord, effects: Effect[]): string {
  const words = effects.flatMap(({ injury = 0, support = 0, removed = [], characterId }) => [
    injury < 0 && `${counted(-injury, 'wound')} soaked`,
    purpose?.kind === 'support' && characterId === purpose.target.id && `${signed(support)} on the next roll`,
    ...removed.map(({ name }) => `no longer ${name}`),
  ]);
  return words.filter(Boolean).join(', ');
}

const outcomeWords = ({ total, verdict, boon }: Outcome): string =>
  [numeral(total), verdict && VERDICT_WORDS[verdict], boon && boonWords(boon)].filter(Boolean).join(', ');

/** An entry as a screen reader should announce it. */
export function spoken({ record, visibility }: Entry): string {
  if (record.kind === 'initiative') return `Initiative for round ${record.round}.`;
  if (record.kind === 'dice')
    return `${record.notation}: ${outcomeWords(record.outcome)}. ${VISIBILITY_WORDS[visibility]}.`;
  if (record.kind !== 'test') return record.text;
  const { sides, contest } = record;
  const names = sides.map(({ actor }) => actor.name);
  const rolls = sides.map(
    ({ actor, check, outcome }) => `${actor.name}, ${check.trait}: ${outcomeWords(outcome)}`,
  );
  return `${[...rolls, ...(contest ? [winnerWords(contest.winner, names)] : []), VISIBILITY_WORDS[visibility]].join('. ')}.`;
}
