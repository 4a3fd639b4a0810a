import { refuse } from '#shared/refusal';
import type { SideRequest, TestRequest } from '#shared/requests';
import {
  shareOf,
  type Actor,
  type Check,
  type Purpose,
  type Side,
  type TestRecord,
  type Thrown,
} from '#shared/roll';
import { counted, listed } from '#shared/words';
import { ACTING, OPPOSED, weigh, type Circumstances, type Weighed } from '../rules/checks.ts';
import { unlessZero } from '../rules/effects.ts';
import { actionOf, barOf, spreads, type Action, type ActionPlan } from '../rules/mechanics.ts';
import type { Bearer } from '../rules/system.ts';
import type { Bearers } from './bearers.ts';
import type { ReadonlyGame } from './game.ts';
import { actorOf, characterOf, standIn } from './roster.ts';
import { fromNow } from './turn.ts';

export const GM_MODIFIER = 'GM';
/** The tag of a roll that resists an action other than a spell. */
const TESTED = 'tested';

export interface PlannedSide extends Weighed {
  actor: Actor;
  /** What the test's action settles for this side. */
  plan: ActionPlan;
}

export interface PlannedSides {
  form: TestRecord['form'];
  sides: [PlannedSide, ...PlannedSide[]];
  purpose: Purpose | null;
}

function typedOn(check: Check, { modifier }: SideRequest): Check {
  return { ...check, modifiers: [...check.modifiers, ...unlessZero(GM_MODIFIER, modifier)] };
}

function planSide(
  game: ReadonlyGame,
  side: SideRequest,
  bearers: Bearers,
  circumstances: Circumstances,
  plan: ActionPlan = {},
  asGroup = false,
): PlannedSide {
  const { rules } = game;
  if ('name' in side.who) {
    const { name, rating } = side.who;
    const check = rules.tests.standIn(rating, side.trait);
    if (!check) refuse(`${name} has no sheet, and so needs a rating like “${rules.facts.ratingExample}”.`);
    if (Object.values(circumstances.options ?? {}).some(Boolean))
      refuse(`${name} has no sheet, and so takes a number in place of options.`);
    const nothing = { tags: [], carries: [], options: [], switchable: [] };
    return { ...nothing, actor: standIn(game, name), check: typedOn(check, side), plan };
  }
  const bearer = bearers(side.who.id);
  if (circumstances.opponent?.id === bearer.id) refuse(`${bearer.name} cannot be on both sides.`);
  const trait = plan.trait ?? (side.trait || refuse(`${bearer.name} needs a trait to roll.`));
  const weighed = weigh(rules, { ...bearer, sheet: plan.sheet ?? bearer.sheet }, trait, {
    ...circumstances,
    without: ({ kind, name }) => kind === 'feature' && side.without.includes(name),
  });
  const options = weighed.options
    .map((option) => ({ ...option, count: plan.counts?.[option.id] ?? option.count }))
    .filter(({ count }) => !count || count.least <= count.most);
  return {
    ...weighed,
    options,
    actor: actorOf(characterOf(game, bearer.id), asGroup),
    check: typedOn(weighed.check, side),
    plan,
  };
}

function planPlain(
  game: ReadonlyGame,
  { form, sides, options }: TestRequest,
  bearers: Bearers,
): PlannedSide[] {
  const other = form === 'opposed' ? sides[1]?.who : undefined;
  const opponent = other && 'id' in other ? bearers(other.id) : null;
  const tags = form === 'opposed' ? [ACTING, OPPOSED] : [ACTING];
  return sides.map((side, index) =>
    planSide(game, side, bearers, form === 'opposed' && index > 0 ? {} : { opponent, options, tags }),
  );
}

function targetsFor(
  action: Action,
  { item, targets: asked }: NonNullable<TestRequest['purpose']>,
  { sides, options }: TestRequest,
  bearers: Bearers,
): Bearer[] {
  const { facts, dealsDamage } = action;
  const rollers = sides.length;
  const isSpread = sides.some(
    ({ who }) => 'id' in who && spreads(action, bearers(who.id).sheet, { item, options }),
  );
  const isAimed = facts.needs.includes('target');

  const targets = isAimed || facts.reachesMany || action.against ? [...new Set(asked)].map(bearers) : [];
  if (isAimed && targets.length === 0) refuse('That needs a target.');
  if (!facts.reachesMany && !isSpread && targets.length > rollers)
    refuse(
      `That is ${targets.length} targets for ${counted(rollers, 'roll')}: ${listed(
        targets.map(({ name }) => name),
        'and',
      )}. Name ${rollers > 1 ? 'fewer' : 'one'}.${dealsDamage ? ' “damage” can then name others, or several.' : ''}`,
    );
  return targets;
}

function planAction(
  game: ReadonlyGame,
  request: TestRequest,
  asked: NonNullable<TestRequest['purpose']>,
  bearers: Bearers,
): { sides: PlannedSide[]; purpose: Purpose } {
  const { form, options } = request;
  const action = actionOf(game.rules, asked.kind);
  if (form === 'opposed' || (form === 'party' && !action.facts.together))
    refuse('Only a single roll can be that kind of action.');
  const all = targetsFor(action, asked, request, bearers);
  const item = action.items || action.supports ? asked.item : '';
  const purpose: Purpose = {
    kind: asked.kind,
    item,
    targets: all.map(({ id }) => actorOf(characterOf(game, id))),
    figures: {},
  };

  const sides = request.sides.flatMap((side, index, { length }) => {
    if (!('id' in side.who)) refuse('That kind of roll needs a character with a sheet.');
    const actor = bearers(side.who.id);
    const targets = shareOf(all, index, length);
    const bar = barOf(action, actor);
    if (bar) refuse(bar);
    const plan = action.plan({ actor, item, trait: side.trait, targets, options, figures: asked.figures });
    if (index === 0)
      Object.assign(purpose, { figures: plan.figures ?? {}, gives: plan.gives && fromNow(game, plan.gives) });
    const [opponent = null] = targets.length === 1 && !action.helps?.(purpose) ? targets : [];
    if (opponent?.id === actor.id) refuse(`${actor.name} cannot be their own target.`);

    const tags = [asked.kind, ...(action.reacts ? [] : [ACTING]), ...(plan.tags ?? [])];
    const own = planSide(
      game,
      side,
      bearers,
      { purpose, opponent, tags, options, sources: plan.sources },
      plan,
      action.facts.ofGroup,
    );
    if (!plan.resistedBy || !opponent) return own;
    const resisting = { who: { id: opponent.id }, trait: plan.resistedBy, modifier: 0, without: [] };
    return [own, planSide(game, resisting, bearers, { tags: action.items ? [] : [TESTED] })];
  });
  return { sides, purpose };
}

/** What each side of a test rolls, with everyone as `bearers` has them. */
export function planSides(game: ReadonlyGame, request: TestRequest, bearers: Bearers): PlannedSides {
  const { form } = request;
  if (form !== 'party' && request.sides.length !== (form === 'opposed' ? 2 : 1))
    refuse('That is the wrong number of sides.');
  const { sides, purpose } = request.purpose
    ? planAction(game, request, request.purpose, bearers)
    : { sides: planPlain(game, request, bearers), purpose: null };
  const [first = refuse('Nobody is there to roll.'), ...others] = sides;
  return { form: first.plan.resistedBy ? 'opposed' : form, sides: [first, ...others], purpose };
}

/** A side as a record keeps it. It has a TN of its own only where that differs from the test's. */
export function recorded(
  { actor, check, tags, carries, plan }: PlannedSide,
  request: TestRequest,
  tn: number | null,
): Omit<Side, keyof Thrown | 'unseen'> {
  const own = request.tn === null && plan.tn && plan.tn !== tn ? plan.tn : undefined;
  return { actor, check, tags, carries, tn: own };
}
