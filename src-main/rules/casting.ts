import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Outcome, Purpose } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import {
  amountOf,
  spend,
  targetNames,
  type Action,
  type ActionPlan,
  type ActionRequest,
  type Done,
  type Item,
  type Resource,
} from './mechanics.ts';
import type { Option } from './options.ts';

export interface Spell extends Item {
  tn: number | null;
  /** Null until someone has stated it. */
  cost: number | null;
  maxCost?: number | null;
  damage?: string;
  heals?: boolean;
}

interface Casting<S extends Sheet, P extends Spell> extends Pick<Action, 'help'> {
  resource: Resource<S>;
  spells(sheet: S): P[];
  /** What is paid for a spell of this cost. */
  price(cost: number, outcome: Outcome, figures: Purpose['figures']): number;
  /** What options add to a spell's cost. */
  surcharge?(options: ActionRequest<S>['options']): number;
  /** What else the system settles about a casting, and what else comes of one. */
  plan?(spell: P, request: ActionRequest<S>, cost: number): ActionPlan<S>;
  changes?(done: Done): AimedChange[];
}

export const CAST = 'cast';
/** The roll that a spell's targets make against it, and the follow-up that makes it. */
export const RESIST = 'resist';
export const COST = 'cost';
/** The change to an item that states its cost. */
export const PRICE = 'price';

/** The spells with a cost for the one that had none. */
export function priced<P extends Pick<Spell, 'name' | 'cost'>>(spells: P[], name: string, cost: number): P[] {
  return spells.map((spell) => (spell.name === name ? { ...spell, cost: spell.cost ?? cost } : spell));
}

/** The option that chooses what a casting costs. */
export function costOption({ name, words }: Resource): Option {
  return {
    id: COST,
    name,
    words,
    count: { least: 1, most: 999 },
    fits: [CAST],
    isFor: 'a casting',
    named: () => '',
  };
}

function costOf({ name, cost, maxCost }: Spell, chosen: number | undefined, { words }: Resource): number {
  if (cost === null)
    return (
      chosen || refuse(`What does ${name} cost? Give that once, like “2 ${words[0]}”, and it is remembered.`)
    );
  if (!chosen) return cost;
  if (chosen < cost) refuse(`${name} costs at least ${cost}. Its cost is on the sheet.`);
  return chosen > (maxCost ?? Infinity) ? refuse(`${name} costs at most ${maxCost}.`) : chosen;
}

function dearer({ cost, maxCost, ...spell }: Spell, by: number): Spell {
  return { ...spell, cost: cost === null ? null : cost + by, maxCost: maxCost && maxCost + by };
}

/** Casting a spell or a power, in any system that pays for it from a resource. */
export function castAction<S extends Sheet, P extends Spell>(casting: Casting<S, P>): Action<S> {
  const { resource, spells, price, help } = casting;
  return {
    facts: {
      kind: CAST,
      words: ['cast'],
      title: 'Cast',
      needs: ['item'],
      reachesMany: true,
      personal: false,
    },
    help,
    items: spells,
    helps: ({ figures }) => !figures.harms && !figures.opposed && !figures.resisted,
    dealsDamage: ({ figures }) => Boolean(figures.harms),
    plan(request) {
      const { actor, item, options } = request;
      const spell =
        spells(actor.sheet).find((own) => own.name === item) ??
        refuse(`${actor.name} has nothing called ${item} to cast.`);
      const surcharge = casting.surcharge?.(options) ?? 0;
      const cost = costOf(dearer(spell, surcharge), options[COST], resource);
      const left = amountOf(actor.sheet, resource);
      if (cost > left) refuse(`${spell.name} costs ${cost} ${resource.name}, and ${actor.name} has ${left}.`);
      const own = casting.plan?.(spell, request, cost);
      const figures = {
        cost,
        ...(spell.damage && !spell.heals && { harms: 1 }),
        ...(spell.cost === null && { priced: 1, ...(surcharge && { surcharge }) }),
        ...own?.figures,
      };
      return {
        trait: spell.trait,
        tn: spell.tn,
        ...own,
        figures,
        details: [`${resource.name} ${left} → ${left - cost}`, ...(own?.details ?? [])],
        counts: { [COST]: { least: spell.cost ?? 1, most: spell.maxCost ?? 999 } },
      };
    },
    words(purpose) {
      const { item, targets, figures } = purpose;
      const whom = targets.length > 0 ? ` ${figures.harms ? 'at' : 'on'} ${targetNames(purpose)}` : '';
      return `casts ${item}${whom} for ${figures.cost}`;
    },
    changes(done) {
      const { actor: who, purpose, outcome } = done;
      const { cost = 0, surcharge = 0 } = purpose.figures;
      const stated: AimedChange = {
        who,
        change: { kind: 'item', what: PRICE, item: purpose.item, amount: Math.max(1, cost - surcharge) },
      };
      return [
        spend(who, resource.field, price(cost, outcome, purpose.figures), cost),
        ...(purpose.figures.priced ? [stated] : []),
        ...(casting.changes?.(done) ?? []),
      ];
    },
  };
}

/** The targets of a spell roll together, so a name before "resists" must be that of the only one. */
export function refuseOneOfSeveral(purpose: Purpose, who: number | null): void {
  if (who !== null && purpose.targets.some(({ id }) => id !== who))
    refuse(
      `The targets of ${purpose.item} roll in one entry: ${targetNames(purpose)}. Type “resist”, with a slash between their faces.`,
    );
}
