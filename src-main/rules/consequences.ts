import type { AimedChange } from '#shared/operation';
import { throwsOf, type Entry, type RollRecord, type TestRecord } from '#shared/roll';
import { actionOf, spend } from './mechanics.ts';
import type { Rules } from './system.ts';

/** What an entry does to the sheets, in parts that each happen at a time of their own. A part keeps its key. */
export type Consequences = Map<string, AimedChange[]>;

function testChanges(rules: Rules, { sides, purpose }: TestRecord, parent: number | null): AimedChange[] {
  const bonuses = rules.resources.filter(({ style }) => style === 'bonus');
  const usedUp = sides.flatMap(({ actor }) =>
    bonuses.map(({ field }): AimedChange => ({
      who: actor.id,
      change: { kind: 'set', resource: field, value: 0 },
    })),
  );
  const [side] = sides;
  if (!purpose || !side) return usedUp;
  const done = { actor: side.actor.id, purpose, outcome: side.outcome, parent };
  return [...usedUp, ...(actionOf(rules, purpose.kind).changes?.(done) ?? [])];
}

function payments(record: RollRecord): [string, AimedChange[]][] {
  return throwsOf(record).flatMap(({ actor, attempts }, side) =>
    attempts.flatMap(({ paid }, attempt): [string, AimedChange[]][] =>
      paid ? [[`reroll ${side} ${attempt}`, [spend(actor?.id ?? null, paid, 1)]]] : [],
    ),
  );
}

export function consequencesOf(
  rules: Rules,
  { record, parent }: Pick<Entry, 'record' | 'parent'>,
): Consequences {
  if (record.kind === 'event' && record.event.what === 'changes')
    return new Map([['event', record.event.changes]]);
  if (record.kind === 'test') {
    const changes = testChanges(rules, record, parent);
    return new Map([...(changes.length > 0 ? [['test', changes] as const] : []), ...payments(record)]);
  }
  if (record.kind !== 'dice') return new Map();

  const consequences = new Map(payments(record));
  if (record.damage?.applied) {
    const { target, ap, armor } = record.damage;
    consequences.set('hit', [
      { who: target.id, change: { kind: 'hit', total: record.outcome.total, ap, armor } },
    ]);
  }
  return consequences;
}
