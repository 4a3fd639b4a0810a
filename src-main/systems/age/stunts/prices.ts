import { dotted } from '#shared/paper';
import type { Purchase, TestRecord } from '#shared/roll';
import { areFriends } from '#shared/sides';
import type { Stunt } from '#shared/systems/age/play';
import { MOST_STUNT_POINTS, stuntCostWords, type StuntKind } from '#shared/systems/age/stunts';
import type { HouseRules } from '#shared/systems/registry';
import type { PriceList, PriceRow } from '#shared/views';
import { ATTACK } from '../../../rules/attacks.ts';
import { CAST } from '../../../rules/casting.ts';
import { effectsWords } from '../../../rules/effect-words.ts';
import { takenAs, type FollowUpContext } from '../../../rules/mechanics.ts';
import { capitalized, sameName, splitBrackets } from '../../../rules/names.ts';
import { purchasesOf, unspent } from '../../../rules/purchases.ts';
import type { Bearer } from '../../../rules/system.ts';
import type { AgeEdition } from '../editions.ts';
import { does } from '../vocabulary.ts';
import { isWeaponFocus } from '../weapons.ts';
import { victimsOf } from './effects.ts';

// Which stunts a roll can buy, and what they cost whoever made it.

export const STUNT = 'stunt';

/** A stunt as one character can buy it. */
export interface OnOffer extends Stunt {
  discount: number;
  favoured: boolean;
}

const KIND_BY_ACTION: Record<string, StuntKind> = { attack: 'combat', [CAST]: 'spell' };
const KIND_BY_ABILITY: Record<string, StuntKind> = {
  Communication: 'roleplaying',
  Accuracy: 'combat',
  Fighting: 'combat',
  Magic: 'spell',
};

export function stuntKindOf({ purpose, sides }: TestRecord, side: number): StuntKind {
  const trait = sides[side]?.check.trait ?? '';
  const [ability, focus] = splitBrackets(trait) ?? [trait, ''];
  const byTrait = isWeaponFocus(focus) ? 'combat' : KIND_BY_ABILITY[ability];
  return (purpose ? KIND_BY_ACTION[purpose.kind] : byTrait) ?? 'exploration';
}

export function stuntsOf(houseRules: HouseRules): Stunt[] {
  return houseRules.system === 'age' ? houseRules.stunts : [];
}

function discountOn({ cost }: Stunt, own: number | null): number {
  if (own === null) return 0;
  return own < 0 ? -own : cost - own;
}

/** What so many points of a stunt cost this buyer. A discount leaves at least 1. */
export function costOf({ discount }: OnOffer, points: number): number {
  return Math.max(1, points - discount);
}

/** The cheapest first. A favoured stunt with a cost of its own that no list has is a combat stunt of that character's. */
function stuntsOnOffer(record: TestRecord, side: number, { houseRules, bearer }: FollowUpContext): OnOffer[] {
  const id = record.sides[side]?.actor.id;
  const sheet = id ? bearer(id).sheet : null;
  const favoured = sheet?.system === 'age' ? sheet.favoured : [];
  const listed = stuntsOf(houseRules);
  const theirs = favoured.flatMap(({ name, cost }): Stunt[] =>
    cost && cost > 0 && !listed.some((stunt) => sameName(stunt.name, name))
      ? [{ name, kind: 'combat', cost, maxCost: null, text: '', effects: [] }]
      : [],
  );
  const wanted = stuntKindOf(record, side);
  return [...listed, ...theirs]
    .filter(({ kind }) => kind === null || kind === wanted)
    .map((stunt) => {
      const own = favoured.find(({ name }) => sameName(name, stunt.name));
      return { ...stunt, discount: discountOn(stunt, own?.cost ?? null), favoured: own !== undefined };
    })
    .sort((a, b) => costOf(a, a.cost) - costOf(b, b.cost));
}

export function priceWords(stunt: OnOffer): string {
  const { cost, maxCost } = stunt;
  const most = maxCost === null || maxCost === MOST_STUNT_POINTS ? maxCost : costOf(stunt, maxCost);
  return stuntCostWords({ cost: costOf(stunt, cost), maxCost: most === costOf(stunt, cost) ? null : most });
}

/** Whom a stunt can be aimed at: one of the roll's targets, or another of the buyer's enemies. */
export function stuntTargets(
  record: TestRecord,
  side: number,
  { effects }: Stunt,
  { up, bearer }: FollowUpContext,
): (Bearer & { hidden?: boolean })[] {
  const victims = victimsOf(record, side).flatMap(({ id }) => id ?? []);
  if (does(effects, 'oneTarget')) return victims.map(bearer);
  const buyer = record.sides[side]?.actor.id;
  if (!does(effects, 'secondTarget') || !buyer || !takenAs(ATTACK.facts.kind, record)) return [];
  return up().filter((other) => !areFriends(other, bearer(buyer)) && !victims.includes(other.id));
}

function rowOf(record: TestRecord, side: number, stunt: OnOffer, context: FollowUpContext): PriceRow {
  const { name, cost, maxCost, discount, favoured, effects, text } = stunt;
  const bought = purchasesOf(record, side).find((purchase) => purchase.name === name);
  const budget = unspent(record, side) + (bought?.cost ?? 0);
  const targets = stuntTargets(record, side, stunt, context);
  const words = effectsWords(context.rules, effects).replace('; on one', ' on one');
  return {
    name,
    price: priceWords(stunt),
    meaning: dotted([words && maxCost !== null ? `${words} each` : words, text]),
    favoured,
    isRange: maxCost !== null,
    count: bought?.count ?? 0,
    least: cost,
    most: budget > 0 ? Math.min(maxCost ?? cost, budget + discount) : 0,
    targets: targets.map(({ id, name }) => ({ id, name })),
    target: bought?.target?.id ?? null,
    needsTarget: targets.length > 0 && does(effects, 'secondTarget') > 0,
  };
}

/** What has been bought stays on the list, to be taken back, even if it has left the house rules since. */
function withBought(offered: OnOffer[], bought: Purchase[]): OnOffer[] {
  const gone = bought.filter(({ name }) => !offered.some((stunt) => stunt.name === name));
  const kept = new Map(gone.map((purchase) => [purchase.name, purchase]));
  return [
    ...offered,
    ...[...kept.values()].map(({ name, cost, effects }) => ({
      name,
      kind: null,
      cost,
      maxCost: null,
      text: '',
      effects,
      discount: 0,
      favoured: false,
    })),
  ];
}

export function stuntsFor(record: TestRecord, side: number, context: FollowUpContext): OnOffer[] {
  return withBought(stuntsOnOffer(record, side, context), purchasesOf(record, side));
}

export function stuntPriceLists(
  edition: AgeEdition,
  record: TestRecord,
  context: FollowUpContext,
): PriceList[] {
  const lacks = (wanted: StuntKind): boolean =>
    edition.furtherStunts.some(({ kind }) => kind === wanted) &&
    !stuntsOf(context.houseRules).some(({ kind }) => kind === wanted);
  return record.sides.flatMap(({ outcome: { boon } }, side) =>
    boon
      ? {
          kind: STUNT,
          side,
          title: `${capitalized(stuntKindOf(record, side))} stunts`,
          boon,
          left: unspent(record, side),
          rows: stuntsFor(record, side, context).map((stunt) => rowOf(record, side, stunt, context)),
          ...(lacks(stuntKindOf(record, side)) && { usual: ['builtIn', stuntKindOf(record, side)] }),
        }
      : [],
  );
}
