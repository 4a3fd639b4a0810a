import type { Challenge } from '#shared/challenge';
import { refuse } from '#shared/refusal';
import type { SideRequest, TestRequest } from '#shared/requests';
import type { Actor, Check, Purpose, Visibility } from '#shared/roll';
import { hasCondition } from '../rules/changes.ts';
import { checkOf, unlessZero } from '../rules/effects.ts';
import { actionOf, type Action, type ActionPlan } from '../rules/mechanics.ts';
import type { Bearer } from '../rules/system.ts';
import { bearersNow, type Bearers } from './bearers.ts';
import type { ReadonlyGame } from './game.ts';
import { actorOf, characterOf, standIn } from './roster.ts';
import { route } from './routing.ts';
import { refuseSecrecyLabel } from './secrecy-words.ts';
import { visibilityFor } from './secrecy.ts';

export const GM_MODIFIER = 'GM';

export interface PlannedSide {
  actor: Actor;
  check: Check;
}

/** What a test's action settles about it. */
export interface PlannedAction extends ActionPlan {
  action: Action;
  purpose: Purpose;
}

/** A test with everything settled but the dice. The preview and the roll both start from it. */
export interface Plan {
  request: TestRequest;
  sides: [PlannedSide, ...PlannedSide[]];
  tn: number | null;
  tnPrivate: boolean;
  challenge: Challenge | null;
  purpose: Purpose | null;
  visibility: Visibility;
}

export function planAction(
  game: ReadonlyGame,
  { purpose, form, sides }: TestRequest,
  bearers: Bearers,
): PlannedAction | null {
  if (!purpose) return null;
  const action = actionOf(game.rules, purpose.kind);
  const who = sides[0]?.who;
  if (form !== 'single') refuse('Only a single roll can be that kind of action.');
  if (!who || !('id' in who)) refuse('That kind of roll needs a character with a sheet.');
  const actor = bearers(who.id);
  const target = action.facts.needs.includes('target') ? bearers(purpose.target) : null;
  if (target?.id === actor.id) refuse(`${actor.name} cannot be their own target.`);
  if (action.prompt && !hasCondition(actor, action.prompt.condition))
    refuse(`${actor.name} is not ${action.prompt.condition}.`);

  const { kind, options } = purpose;
  const item = action.items ? purpose.item : '';
  const plan = action.plan({ actor, item, target, options });
  const aimedAt = target && actorOf(characterOf(game, target.id));
  return { ...plan, action, purpose: { kind, item, target: aimedAt, figures: plan.figures ?? {} } };
}

function planSide(
  game: ReadonlyGame,
  side: SideRequest,
  planned: PlannedAction | null,
  opponent: Bearer | null,
  bearers: Bearers,
): PlannedSide {
  const { rules } = game;
  const typed = (check: Check): Check => ({
    ...check,
    modifiers: [...check.modifiers, ...unlessZero(GM_MODIFIER, side.modifier)],
  });
  if ('name' in side.who) {
    const { name, rating } = side.who;
    const check = rules.tests.standIn(rating, side.trait);
    if (!check) refuse(`${name} has no sheet, and so needs a rating like “${rules.facts.ratingExample}”.`);
    return { actor: standIn(game, name), check: typed(check) };
  }
  const bearer = bearers(side.who.id);
  const trait = planned?.trait ?? (side.trait || refuse(`${bearer.name} needs a trait to roll.`));
  const check = checkOf(rules, { ...bearer, sheet: planned?.sheet ?? bearer.sheet }, trait, {
    purpose: planned?.purpose,
    opponent,
    without: ({ kind, name }) => kind === 'feature' && side.without.includes(name),
  });
  return { actor: actorOf(characterOf(game, bearer.id), planned?.action.forGroup), check: typed(check) };
}

/** Whom the acting side's roll goes against, if they have a sheet. */
export function opponentIn(
  { rules }: ReadonlyGame,
  { form, sides: [, other], purpose }: TestRequest,
): number | null {
  if (purpose) return actionOf(rules, purpose.kind).helps ? null : purpose.target;
  return form === 'opposed' && other && 'id' in other.who ? other.who.id : null;
}

export function planSides(
  game: ReadonlyGame,
  request: TestRequest,
  planned: PlannedAction | null,
  bearers: Bearers,
): Plan['sides'] {
  const { form, sides } = request;
  if (form !== 'party' && sides.length !== (form === 'opposed' ? 2 : 1))
    refuse('That is the wrong number of sides.');
  const opponentId = opponentIn(game, request);
  const opponent = opponentId === null ? null : bearers(opponentId);
  const [first, ...others] = sides.map((side, index) =>
    planSide(game, side, planned, index === 0 ? opponent : null, bearers),
  );
  if (!first) refuse('Nobody is there to roll.');
  if (opponent?.id === first.actor.id) refuse(`${opponent.name} cannot be on both sides.`);
  return [first, ...others];
}

/** `inherited` is the visibility of the roll that it repeats or follows from. */
export function planTest(game: ReadonlyGame, request: TestRequest, inherited?: Visibility): Plan {
  const { facts } = game.rules;
  const bearers = bearersNow(game);
  const planned = planAction(game, request, bearers);
  if (planned?.action.facts.words.length === 0 && !inherited)
    refuse(`A ${planned.action.facts.title} roll follows from another.`);
  const sides = planSides(game, request, planned, bearers);
  const { challenge, tn } = route(game, {
    request,
    side: sides[0],
    tn: request.tn ?? planned?.tn ?? null,
    plain: request.form === 'single' && !planned,
  });

  if (challenge?.secret && request.visibility && request.visibility !== 'secret')
    refuse(
      `${challenge.title} is a secret challenge, so every roll in it is secret. #none rolls outside it.`,
    );
  const named = [...sides.map(({ actor }) => actor), planned?.purpose.target ?? null];
  const visibility = challenge?.secret ? 'secret' : visibilityFor(game, request.visibility, named, inherited);
  if (visibility !== 'secret') refuseSecrecyLabel(request.label);
  return {
    request,
    sides,
    tn: tn ?? (request.form === 'opposed' ? null : facts.defaultTn),
    tnPrivate: Boolean(planned?.tnPrivate) || (challenge !== null && facts.challenge.secretApproaches),
    challenge,
    purpose: planned?.purpose ?? null,
    visibility,
  };
}
