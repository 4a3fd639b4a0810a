import type { AimedChange } from '#shared/operation';
import {
  shareOf,
  targetsOf,
  throwsOf,
  type Damage,
  type DiceRecord,
  type Entry,
  type RollRecord,
  type TestRecord,
} from '#shared/roll';
import { kindOf } from './challenge/kinds.ts';
import { usingUp } from './checks.ts';
import { afflict } from './conditions.ts';
import { actionOf, spend } from './mechanics.ts';
import { optionChanges } from './options.ts';
import type { Rules } from './system.ts';
import { rowRolled } from './tables.ts';

/** What an entry does to the sheets, in parts that each happen at a time of their own. A part keeps its key. */
export type Consequences = Map<string, AimedChange[]>;

function testChanges(rules: Rules, record: TestRecord, parent: number | null): AimedChange[] {
  const { form, sides, purpose, toward } = record;
  const rollers = form === 'opposed' ? 1 : sides.length;
  return sides.flatMap((side, index) => {
    const { actor, outcome, check } = side;
    if (actor.id === null) return [];
    const always = [usingUp(actor.id, side)];
    if (index >= rollers) return always;
    const targets = shareOf(targetsOf(record), index, rollers).flatMap(({ id }) => id ?? []);
    const done = purpose && { actor: actor.id, targets, purpose, outcome, trait: check.trait, parent };
    const own = done && actionOf(rules, done.purpose.kind).changes?.(done);
    const toll = (toward && kindOf(rules, toward).toll?.(side, toward.houseRules)) ?? [];
    return [
      ...always,
      ...optionChanges(rules, record.request.options, record.moment.inFight, actor.id),
      ...(own ?? []),
      ...toll.map((change) => ({ who: actor.id, change })),
    ];
  });
}

export function hitChanges(
  { outcome }: DiceRecord,
  { targets, ap, armor, cap, heals, halved }: Damage,
): AimedChange[] {
  const total = halved ? Math.floor(outcome.total / 2) : outcome.total;
  return targets.map(({ id }) => ({ who: id, change: { kind: 'hit', total, ap, armor, cap, heals } }));
}

function payments(record: RollRecord): [string, AimedChange[]][] {
  return throwsOf(record).flatMap(({ actor, attempts }, side) =>
    attempts.flatMap(({ paid }, attempt): [string, AimedChange[]][] =>
      paid ? [[`reroll ${side} ${attempt}`, [spend(actor?.id ?? null, paid, 1)]]] : [],
    ),
  );
}

function purchaseChanges({ purchases }: Rules, record: TestRecord): [string, AimedChange[]][] {
  return record.purchases
    .map((one): [string, AimedChange[]] => [
      `purchase ${one.side} ${one.name}`,
      purchases?.changes(record, one) ?? [],
    ])
    .filter(([, changes]) => changes.length > 0);
}

export function consequencesOf(
  rules: Rules,
  { record, parent }: Pick<Entry, 'record' | 'parent'>,
): Consequences {
  if (record.kind === 'event' && 'changes' in record.event) return new Map([['event', record.event.changes]]);
  if (record.kind === 'test') {
    const changes = testChanges(rules, record, parent);
    return new Map([
      ...(changes.length > 0 ? [['test', changes] as const] : []),
      ...payments(record),
      ...purchaseChanges(rules, record),
    ]);
  }
  if (record.kind !== 'dice') return new Map();

  const consequences = new Map(payments(record));
  if (record.damage?.applied) consequences.set('hit', hitChanges(record, record.damage));
  const { actor, brings = [], restores, outcome } = record;
  const gain = restores
    ? [{ kind: 'gain', resource: restores, amount: Math.max(0, outcome.total), needs: 0 } as const]
    : [];
  const own = [...brings, ...gain].map((change) => ({ who: actor?.id ?? null, change }));
  const [, , ...conditions] = rowRolled(rules.tables, record) ?? [];
  own.push(...conditions.map((name) => afflict(actor?.id ?? null, name)));
  if (actor?.id && own.length > 0) consequences.set('own', own);
  return consequences;
}
