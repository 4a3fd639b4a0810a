import type { Contest, Outcome, TestRecord } from '#shared/roll';
import type { EntryView } from '#shared/views';
import { boonWords, numeral, VERDICT_WORDS, VISIBILITY_WORDS, winnerWords } from '#shared/words';

/** Which rule decided an opposed test, for the GM. */
export function contestReason(
  { sides, tn }: TestRecord,
  { winner, reason }: Contest,
  specialDie: string,
): string {
  const metTn = winner === 1 && tn !== null && (sides[0]?.outcome.total ?? 0) >= tn;
  return {
    total: metTn ? `Met TN ${tn}, but the other total is higher` : 'Higher total',
    'special-die': `Equal totals; higher ${specialDie}`,
    ability: `Equal totals and ${specialDie}; higher ability`,
    'all-equal': `Equal totals, ${specialDie} and ability`,
    'tie-defends': 'A tie defends',
    'snake-eyes': 'Snake eyes loses',
    'missed-tn': tn === null ? 'Ahead, but short of a success' : `Ahead, but missed TN ${tn}`,
  }[reason];
}

export function purchasesWords({ sides, purchases }: TestRecord): string {
  const bought = purchases.map(({ name, side, cost, target }) => {
    const { actor, outcome } = sides[side] ?? {};
    const result =
      target?.tn && outcome
        ? `, a ${outcome.total >= target.tn ? 'hit' : 'miss'} against TN ${target.tn}`
        : '';
    return `${name} (${cost})${sides.length > 1 ? ` by ${actor?.name}` : ''}${target ? ` at ${target.name}${result}` : ''}`;
  });
  return `Spent on ${bought.join(', ')}`;
}

const outcomeWords = ({ total, verdict, boon }: Outcome): string =>
  [numeral(total), verdict && VERDICT_WORDS[verdict], boon && boonWords(boon)].filter(Boolean).join(', ');

/** An entry as a screen reader should announce it. */
export function spoken({ record, visibility, words, harms }: EntryView): string {
  if (record.kind === 'initiative') return `Initiative for round ${record.round}.`;
  if (record.kind === 'dice') {
    const results = harms.map(({ name, result }) => `${name}: ${result}. `).join('');
    return `${record.notation}: ${outcomeWords(record.outcome)}${words && `, ${words}`}. ${results}${VISIBILITY_WORDS[visibility]}.`;
  }
  if (record.kind === 'event') return words;
  if (record.kind === 'note') return record.text;
  const { sides, contest } = record;
  const names = sides.map(({ actor }) => actor.name);
  const rolls = sides.map(
    ({ actor, check, outcome }) => `${actor.name}, ${check.trait}: ${outcomeWords(outcome)}`,
  );
  return `${[...rolls, ...(contest ? [winnerWords(contest.winner, names)] : []), VISIBILITY_WORDS[visibility]].join('. ')}.`;
}
