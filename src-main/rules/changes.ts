import type { Condition } from '#shared/character';
import { isHurt } from '#shared/gauge';
import type { AimedChange, Change } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Harm } from '#shared/roll';
import { sheetSchema } from '#shared/systems/registry';
import { withoutShots } from './ammunition.ts';
import {
  afflicted,
  afterTime,
  DEAD,
  DEFENDING,
  hasCondition,
  keeping,
  stacked,
  without,
} from './conditions.ts';
import { applies, holds } from './effects.ts';
import { recounted, withGear } from './gear.ts';
import { amountOf } from './mechanics.ts';
import { sameName } from './names.ts';
import { merged, resultsOf } from './results.ts';
import { changeResource } from './spending.ts';
import type { Bearer, Rules } from './system.ts';
import { suited } from './worn.ts';
import type { Aftermath, Mend, ResourceChange, World } from './world.ts';

function injured({ sheets }: Rules, bearer: Bearer, amount: number): Bearer {
  return { ...bearer, sheet: sheets.injure(bearer, amount) };
}

function tired(
  { sheets }: Rules,
  bearer: Bearer,
  { levels, atLeast, lenient }: Extract<Change, { kind: 'tire' }>,
): Bearer {
  const strain = sheets.vitals(bearer).strain ?? refuse(`${bearer.name} cannot tire.`);
  if (strain.level + levels < 0) refuse(`${bearer.name} has no ${strain.name}.`);
  const level = Math.max(strain.level + levels, atLeast);
  if (level <= strain.levels.length + 1)
    return { ...bearer, sheet: { ...bearer.sheet, [strain.field]: level } };
  return lenient ? bearer : refuse(`${bearer.name} can take no more ${strain.name}.`);
}

function healingOf(rules: Rules, bearer: Bearer, total: number): Harm {
  const before = rules.sheets.vitals(bearer);
  const after = rules.sheets.vitals(
    injured(rules, bearer, hasCondition(bearer, DEAD) ? 0 : -Math.max(0, total)),
  );

  const healed = Math.max(
    Math.abs(after.gauge.value - before.gauge.value),
    Number(before.down && !after.down),
  );
  return {
    total,
    guard: 0,
    pierced: 0,
    before: before.gauge.value,
    injury: 0 - healed,
    added: [],
    out: after.out,
  };
}

/** A hit lands with its mending taken off, so that whatever came between the two finds the target as it should. */
export function landed(rules: Rules, bearer: Bearer, { injury, added }: Harm, mend?: Mend): Bearer {
  const left = injury > 0 && mend ? Math.max(0, injury - mend.amount) : injury;
  const harmed = added.reduce(
    (one, name) => afflicted(rules.conditions, one, { name, rounds: null }),
    injured(rules, bearer, left),
  );
  return mend && injury > 0 && left === 0 ? without(harmed, mend.ends) : harmed;
}

function mendedLate(rules: Rules, bearer: Bearer, { before, injury }: Harm, { amount, ends }: Mend): Bearer {
  const { field } = rules.sheets.vitals(bearer).gauge;
  const taken = amountOf(bearer.sheet, { field });
  const uncounted = Math.max(0, before + injury - taken);
  const sheet = {
    ...bearer.sheet,
    [field]: Math.max(0, taken - Math.max(0, Math.min(amount, injury) - uncounted)),
  };
  return without({ ...bearer, sheet }, ...(amount >= injury ? [ends] : []));
}

function bearsOn(
  { options }: Rules,
  { effects = [], option }: Condition,
  { trait, tags }: Extract<Change, { kind: 'useUp' }>,
): boolean {
  return option
    ? options.some(({ id, fits }) => id === option.id && holds(fits, tags))
    : effects.some((effect) => applies(effect, { on: 'roll', trait, tags }));
}

function changed(
  rules: Rules,
  bearer: Bearer,
  change: Exclude<Change, ResourceChange | { kind: 'hit' | 'mend' | 'dispel' }>,
): Bearer {
  const { name, kind } = bearer;
  const { sheets, conditions: known } = rules;
  switch (change.kind) {
    case 'injure': {
      // Only healing that is meant for them alone raises the dead.
      if (change.lenient && hasCondition(bearer, DEAD)) return bearer;
      const { gauge } = sheets.vitals(bearer);
      if (change.worsens && !isHurt(gauge)) return bearer;
      const after = injured(rules, bearer, change.amount);
      if (change.lenient || amountOf(after.sheet, gauge) !== amountOf(bearer.sheet, gauge)) return after;
      return refuse(change.amount > 0 ? `${name} can take no more harm.` : `${name} is not hurt.`);
    }
    case 'knockOut': {
      const { gauge, out } = sheets.vitals(bearer);
      if (out && !change.lenient) refuse(`${name} is out already.`);
      return injured(rules, bearer, gauge.max);
    }
    case 'tire':
      return tired(rules, bearer, change);
    case 'afflict':
      return afflicted(known, bearer, change.adds ? stacked(bearer, change.condition) : change.condition);
    case 'recover':
      if (!hasCondition(bearer, change.condition)) refuse(`${name} is not ${change.condition}.`);
      return change.succeeds ? without(bearer, change.condition) : bearer;
    case 'pass':
      return { ...bearer, conditions: afterTime(bearer.conditions, change.time) };
    case 'useUp':
      return keeping(bearer, (condition) => !(condition.once && bearsOn(rules, condition, change)));
    case 'rest':
      return {
        ...bearer,
        sheet: sheets.rested?.(bearer, change.name) ?? bearer.sheet,
        conditions: bearer.conditions.filter(({ rounds }) => rounds === null),
      };
    case 'refresh':
      return { ...bearer, sheet: sheets.unspent(bearer.sheet, kind), conditions: [] };
    case 'item':
      return { ...bearer, sheet: sheets.changeItem?.(bearer, change) ?? bearer.sheet };
    case 'gear':
      return { ...bearer, sheet: suited(bearer.sheet, withGear(bearer, change)) };
    case 'arm': {
      const { weapons } = bearer.sheet;
      if (weapons.some((own) => sameName(own.name, change.weapon.name))) return bearer;
      return {
        ...bearer,
        sheet: sheetSchema.parse({ ...bearer.sheet, weapons: [...weapons, change.weapon] }),
      };
    }
    case 'shoot':
      return { ...bearer, sheet: withoutShots(bearer.sheet, change.weapon, change.amount) };
    case 'replace':
      return { ...bearer, sheet: change.sheet };
    case 'edit': {
      const typed = sheetSchema.parse({ ...bearer.sheet, ...change.fields });
      const sheet = change.had ? recounted(typed, bearer.sheet, change.had) : typed;
      return { ...bearer, sheet: sheets.settle(sheet, bearer.sheet, change.side) };
    }
  }
}

function mend(rules: Rules, world: World, after: Aftermath, bearer: Bearer, change: Mend): void {
  const { harm, mended } = world.hitOn(change.of, bearer.id);
  if (!harm?.injury) refuse('That damage does no wound.');
  if (!mended) return void after.bearers.set(bearer.id, mendedLate(rules, bearer, harm, change));
  const { gauge, down } = rules.sheets.vitals(bearer);
  const by = -Math.min(change.amount, harm.injury);
  const to = down || gauge.value - by >= gauge.max ? null : gauge.value;
  const removed = change.amount >= harm.injury && !hasCondition(bearer, change.ends) ? [change.ends] : [];
  after.results.push({
    name: bearer.name,
    figures: by < 0 ? [{ name: gauge.name, by, to }] : [],
    added: [],
    removed,
  });
}

function endEverywhere(world: World, after: Aftermath, ends: (condition: Condition) => boolean): void {
  for (const id of world.everyone()) {
    const bearer = after.bearers.get(id) ?? world.bearer(id);
    if (bearer.conditions.some(ends))
      after.bearers.set(
        id,
        keeping(bearer, (condition) => !ends(condition)),
      );
  }
}

function carryOne(rules: Rules, world: World, after: Aftermath, { who, change }: AimedChange): void {
  const now = (id: number): Bearer => after.bearers.get(id) ?? world.bearer(id);
  if ('resource' in change)
    return changeResource(rules, world, after, who === null ? null : now(who), change);
  if (who === null) return;
  const bearer = now(who);
  if (change.kind === 'mend') return mend(rules, world, after, bearer, change);
  if (change.kind === 'dispel') return endEverywhere(world, after, ({ caster }) => caster === who);
  if (change.kind !== 'hit') return void after.bearers.set(who, changed(rules, bearer, change));
  const harm = change.heals
    ? healingOf(rules, bearer, change.total)
    : rules.damage.harm(bearer, change.total, change);
  after.harms.push(harm);
  after.bearers.set(who, landed(rules, bearer, harm, world.mendOf(who)));
}

/** Works out what changes come to, or refuses them all. The world is left as it is. */
export function carryOut(rules: Rules, world: World, changes: AimedChange[]): Aftermath {
  const after: Aftermath = { bearers: new Map(), pools: world.pools, harms: [], results: [] };
  for (const change of changes) carryOne(rules, world, after, change);
  for (const [id, bearer] of after.bearers) {
    const before = world.bearer(id);
    const wasRaised =
      hasCondition(bearer, DEAD) && rules.sheets.vitals(before).down && !rules.sheets.vitals(bearer).down;
    const living = wasRaised ? without(bearer, DEAD) : bearer;
    after.bearers.set(id, rules.sheets.consequently?.(before, living) ?? living);
  }
  const isOut = (bearer: Bearer): boolean => rules.sheets.vitals(bearer).out;
  const fallen = [...after.bearers].flatMap(([id, bearer]) =>
    isOut(bearer) && !isOut(world.bearer(id)) ? id : [],
  );
  for (const id of fallen)
    after.bearers.set(id, without(after.bearers.get(id) ?? world.bearer(id), DEFENDING));
  if (fallen.length > 0) endEverywhere(world, after, ({ holder = 0 }) => fallen.includes(holder));
  // A hit is told by its harm.
  return {
    ...after,
    results: after.harms.length > 0 ? [] : merged([...resultsOf(rules, world, after), ...after.results]),
  };
}
