import type { Condition } from '#shared/character';
import type { Effect } from '#shared/effects';
import { LIMITS } from '#shared/limits';
import type { AimedChange } from '#shared/operation';
import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import { areFriends } from '#shared/sides';
import type { Power, SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import { clamp } from '../../rules/amounts.ts';
import { castAction } from '../../rules/casting.ts';
import { BLOW } from '../../rules/checks.ts';
import { inflict } from '../../rules/conditions.ts';
import { TRAIT_TN } from '../../rules/dice/raises.ts';
import { effectsWords } from '../../rules/effect-words.ts';
import { onTarget } from '../../rules/effects.ts';
import {
  ON_A_TRAIT,
  spend,
  type Action,
  type ActionPlan,
  type ActionRequest,
  type Done,
  type Move,
  type Resource,
} from '../../rules/mechanics.ts';
import { spendBenny } from './bennies.ts';
import { targeting } from './combat.ts';
import { BOUND, ENTANGLED } from './conditions.ts';
import type { SavageEdition } from './editions.ts';
import { healing } from './healing.ts';
import { raisesOf } from './judge.ts';
import { STRONGER } from './options.ts';
import { resistanceDue, resistanceTo } from './resisting.ts';
import { figureSources } from './sources.ts';
import { has, vocabularyOf } from './vocabulary.ts';

export const POWER_POINTS: Resource<SavageSheet> = {
  field: 'powerPoints',
  name: 'Power Points',
  one: 'a Power Point',
  style: 'gauge',
  words: ['pp', 'power points', 'power point'],
  help: ['Fights', 'Power Points, with no roll', '{caster} -3 pp'],
  shared: false,
  range: ({ maxPowerPoints }) => ({ least: 0, most: maxPowerPoints }),
};

function isOnNamedTrait(effect: Effect): effect is Extract<Effect, { on: 'die' }> {
  return effect.on === 'die' && effect.trait === null;
}

/** Twice Entangled is Bound. */
function doubled(condition: Condition): Condition {
  const effects = condition.effects?.map((effect): Effect => {
    if (effect.on === 'target') return effect.condition === ENTANGLED ? onTarget(BOUND) : effect;
    if (effect.on === 'flag' || typeof effect.amount === 'string') return effect;
    return { ...effect, amount: clamp(2 * effect.amount, -LIMITS.modifier, LIMITS.modifier) };
  });
  return { ...condition, effects };
}

function planPower(
  edition: SavageEdition,
  { name, damage, heals, rounds, effects: stated, doubles }: Power,
  request: ActionRequest<SavageSheet>,
): ActionPlan<SavageSheet> {
  const aimed = damage ? targeting(edition, request) : null;
  // One power does both, and is meant to lower where it is cast at the other side.
  const lowers = /boost.*lower/i.test(name) && request.targets.some((one) => !areFriends(one, request.actor));
  const effects = stated.map((effect) =>
    isOnNamedTrait(effect)
      ? { ...effect, trait: request.trait || null, amount: lowers ? -effect.amount : effect.amount }
      : effect,
  );
  const step = stated.some(isOnNamedTrait) && effects.find(({ on }) => on === 'die');
  const called = step ? `${request.trait} ${Number(step.amount) < 0 ? 'lowered' : 'raised'}` : name;
  const channels = has(figureSources(edition, request.actor), 'channels') > 0;
  const resistance = damage ? {} : resistanceTo(edition, name);
  const opposedBy = request.targets.length === 1 && resistance.opposedBy;
  const isResisted = request.targets.length > 0 && resistance.rolls;
  if (resistance.onFailure && !isResisted) refuse(`At whom is ${name} cast?`);
  const lasts = rounds !== null || effects.length > 0;
  if (heals && request.targets.length === 0) refuse(`On whom is ${name} cast?`);
  return {
    ...(aimed && { ...aimed, tags: [...aimed.tags, 'ranged'] }),
    ...(heals && { tags: ['mending'] }),
    ...(opposedBy && { resistedBy: opposedBy }),
    figures: {
      ...(heals && { heals: 1 }),
      ...(doubles && { doubles: 1 }),
      ...(channels && { channels: 1 }),
      ...(opposedBy && { opposed: 1 }),
      ...(isResisted && { resisted: 1, onFailure: Number(resistance.onFailure ?? 0) }),
    },
    details: [
      lasts &&
        dotted([
          effectsWords({ vocabulary: vocabularyOf(edition) }, effects),
          rounds !== null && counted(rounds, 'round'),
        ]),
      resistance.rolls && `targets then roll ${resistance.rolls}, at −2 after a raise`,
    ].flatMap((detail) => detail || []),
    gives: lasts ? { name: called, rounds, until: 'fightEnd', effects, caster: request.actor.id } : undefined,
  };
}

function powerChanges(
  { backlash }: SavageEdition,
  { actor, targets, purpose, outcome }: Done,
): AimedChange[] {
  if (backlash && outcome.verdict === 'snake-eyes') {
    return [
      { who: actor, change: { kind: 'tire', levels: 1, atLeast: 0, lenient: true } },
      { who: actor, change: { kind: 'dispel' } },
    ];
  }
  const { gives, figures } = purpose;
  const bearers = targets.length > 0 ? targets : [actor];
  const lasting = gives && figures.doubles && raisesOf(outcome) > 0 ? doubled(gives) : gives;
  const takesHold = outcome.verdict === 'success' && !figures.onFailure;
  const given = lasting && takesHold ? bearers.flatMap((who) => inflict(who, lasting)) : [];
  return [...(figures.heals ? healing(targets, outcome) : []), ...given];
}

export function powerAction(edition: SavageEdition): Action<SavageSheet> {
  const casting = castAction({
    help: ['Fights', 'Cast a power, on one or on an area', '{caster} casts {spell} at {foe}, {group} 1-2'],
    resource: POWER_POINTS,
    spells: ({ powers }) =>
      powers.map((power) => ({
        ...power,
        trait: power.skill,
        tn: null,
        tags: [...(power.effects.some(isOnNamedTrait) ? [ON_A_TRAIT] : []), ...(power.damage ? [BLOW] : [])],
      })),
    price(cost, outcome, { channels = 0, opposed }) {
      // A power that is resisted has been cast all the same.
      const isCast = opposed
        ? outcome.total >= TRAIT_TN && outcome.verdict !== 'snake-eyes'
        : outcome.verdict === 'success';
      if (!isCast) return Math.min(cost, edition.failedCastingCap);
      return raisesOf(outcome) > 0 ? cost - channels : cost;
    },
    surcharge: (options) => (options[STRONGER] ? (edition.options.strongerPower ?? 0) : 0),
    plan: (power, request) => planPower(edition, power, request),
    changes: (done) => powerChanges(edition, done),
  });
  return { ...casting, answeredBy: resistanceDue };
}

const POINTS_FOR_A_BENNY = 5;

export const BUY_POWER_POINTS: Move<SavageSheet> = {
  kind: 'buyPowerPoints',
  words: ['benny pp', 'benny power points', 'benny 5 pp'],
  help: ['Fights', 'A Benny for 5 Power Points', '{caster} -5 pp', '{caster} benny pp'],
  offers: ({ sheet }) =>
    sheet.powerPoints < sheet.maxPowerPoints ? [{ label: `Benny for ${POINTS_FOR_A_BENNY} PP` }] : [],
  changes({ id, name, sheet }) {
    if (sheet.powerPoints >= sheet.maxPowerPoints) refuse(`${name} has spent no Power Points.`);
    return [spendBenny(id), spend(id, POWER_POINTS.field, -POINTS_FOR_A_BENNY, 0)];
  },
};
