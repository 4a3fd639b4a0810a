import type { Challenge } from '#shared/challenge';
import { refuse } from '#shared/refusal';
import { testRequestSchema, type TestRequest } from '#shared/requests';
import type { Check, Visibility } from '#shared/roll';
import { BLOW } from '../rules/checks.ts';
import { ruleOf } from '../rules/conditions.ts';
import { actionOf } from '../rules/mechanics.ts';
import { nameOfChosen, typedOptions } from '../rules/options.ts';
import { bearersNow } from './bearers.ts';
import type { ReadonlyGame } from './game.ts';
import { planSides, type PlannedSide, type PlannedSides } from './plan-sides.ts';
import { characterOf, findCharacter } from './roster.ts';
import { helpsInSecret, route, sideToward, towardOf, unnamedOpponent } from './routing.ts';
import { refuseSecrecyLabel } from './secrecy-words.ts';
import { visibilityFor } from './secrecy.ts';

/** A test with everything settled but the dice. The preview and the roll both start from it. */
export interface Plan extends PlannedSides {
  request: TestRequest;
  tn: number | null;
  tnPrivate: boolean;
  challenge: Challenge | null;
  visibility: Visibility;
}

function implying(request: TestRequest, id: string): TestRequest {
  const { options, implied = [] } = request;
  return { ...request, options: { ...options, [id]: 1 }, implied: [...implied, id] };
}

/** Without the options that were implied when it was rolled, since they may no longer hold. */
export function asAsked({ implied = [], ...request }: TestRequest): TestRequest {
  const asked = Object.entries(request.options).filter(([id, count]) => count === 0 || !implied.includes(id));
  return { ...request, options: Object.fromEntries(asked) };
}

/** With the option that holds for the scene, if it bears on the roll and none of its set was chosen. */
function withAmbient(game: ReadonlyGame, request: TestRequest): TestRequest {
  const { campaign, rules } = game;

  const { purpose, sides, options } = request;
  const option = rules.options.find(({ id }) => id === campaign.settings.ambient);
  const [first] = sides;
  if (!option?.ambient || !first || !('id' in first.who)) return request;
  const { actions, traits } = option.ambient;
  const action = purpose && actionOf(rules, purpose.kind);
  const item = action
    ?.items?.(characterOf(game, first.who.id).sheet)
    .find(({ name }) => name === purpose?.item);
  // Of spells, only a blow has to be aimed.
  const isAimed = !action?.facts.reachesMany || item?.tags?.includes(BLOW);
  const bears =
    purpose && !action?.facts.ofGroup && !action?.supports
      ? actions.includes(purpose.kind) && isAimed
      : traits.includes(first.trait);
  const isChosen = rules.options.some(({ id, set }) => set === option.set && id in options);
  return bears && !isChosen ? implying(request, option.id) : request;
}

function withImpliedTargets(game: ReadonlyGame, request: TestRequest): TestRequest {
  const { purpose, sides } = request;
  const against = purpose && actionOf(game.rules, purpose.kind).against;
  if (!purpose || !against) return request;
  const targets = sides
    .flatMap(({ who }) => ('id' in who && against(characterOf(game, who.id))) || [])
    .filter((id) => characterOf(game, id).inScene);
  return { ...request, purpose: { ...purpose, targets } };
}

/** An option that the roller's state leaves no choice about, and that the request has not settled. */
function forcedOption(
  game: ReadonlyGame,
  { form, options }: TestRequest,
  { actor, options: fitting }: PlannedSide,
): string | undefined {
  const { conditions = [] } = (form === 'single' && findCharacter(game, actor.id ?? 0)) || {};
  return conditions
    .flatMap(({ name }) => ruleOf(game.rules.conditions, name)?.forces ?? [])
    .find((id) => !(id in options) && fitting.some((option) => option.id === id));
}

/** `inherited` is the visibility of the roll that it repeats or follows from. */
export function planTest(game: ReadonlyGame, asked: TestRequest, inherited?: Visibility): Plan {
  const request = withAmbient(game, withImpliedTargets(game, asked));

  const { facts } = game.rules;
  const { form, sides: planned, purpose } = planSides(game, request, bearersNow(game, request.purpose?.kind));
  const action = purpose && actionOf(game.rules, purpose.kind);
  if (action?.facts.words.length === 0 && !inherited)
    refuse(`A ${action.facts.title} roll follows from another.`);
  const forced = forcedOption(game, request, planned[0]);
  if (forced) return planTest(game, implying(request, forced), inherited);
  const opponent = !purpose && request.tn === null && unnamedOpponent(game, request, planned[0]);
  if (opponent) {
    const other = { who: { id: opponent.id }, trait: opponent.trait };
    return planTest(
      game,
      testRequestSchema.parse({ ...request, form: 'opposed', sides: [...request.sides, other] }),
      inherited,
    );
  }
  const counting = form === 'opposed' ? 1 : planned.length;
  const { challenge, tns } = route(game, {
    request: { ...request, form },
    sides: planned.slice(0, counting),
    tn: request.tn ?? planned[0].plan.tn ?? null,
    isAction: purpose !== null,
  });
  const [tn = null] = tns;
  const toward = challenge && towardOf(challenge);
  const [first = planned[0], ...others] = planned.map((side, place) =>
    toward && place < counting
      ? { ...sideToward(game, side, toward), plan: { ...side.plan, tn: side.plan.tn ?? tns[place] } }
      : side,
  );
  const sides: Plan['sides'] = [first, ...others];
  if (challenge?.secret && request.visibility && request.visibility !== 'secret')
    refuse(
      `${challenge.title} is a secret challenge, so every roll in it is secret. #none rolls outside it.`,
    );
  const named = [...sides.map(({ actor }) => actor), ...(purpose?.targets ?? [])];
  const usual = helpsInSecret(game, purpose, first.check.trait) ? 'secret' : inherited;
  const visibility = challenge?.secret ? 'secret' : visibilityFor(game, request.visibility, named, usual);
  if (visibility !== 'secret') refuseSecrecyLabel(request.label);
  return {
    request,
    form,
    sides,
    tn: tn ?? (form === 'opposed' ? null : facts.defaultTn),
    tnPrivate:
      sides.some(({ plan }) => plan.tnPrivate) || (challenge !== null && facts.challenge.secretApproaches),
    challenge,
    purpose,
    visibility,
  };
}

/** The options that were typed for a test and are no modifier of it, for its entry to name. */
export function unweighedOptions(
  { rules }: ReadonlyGame,
  { options }: TestRequest,
  { modifiers }: Check,
): string[] {
  const names = typedOptions(rules, options).map(nameOfChosen);
  return names.filter((name) => name && !modifiers.some((modifier) => modifier.name === name));
}

export function isOfParty(game: ReadonlyGame, { form, sides, purpose }: PlannedSides): boolean {
  const isHero = ({ actor }: PlannedSide): boolean =>
    actor.id !== null && characterOf(game, actor.id).kind === 'pc';
  return form === 'party' && !purpose?.targets.length && sides.every(isHero);
}
