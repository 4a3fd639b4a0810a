import type { Click, LineDraft } from '#shared/draft';
import { LIMITS } from '#shared/limits';
import type { TestRequest } from '#shared/requests';
import { isTest, joining } from '#shared/roll';
import { signed } from '#shared/words';
import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { characterOf, party } from '../model/roster.ts';
import { rollersAmong } from '../model/turn.ts';
import { traitAgainst } from '../rules/checks.ts';
import { summedNotation } from '../rules/dice/notation.ts';
import { actionOf, isOnATrait, spreads, type Action } from '../rules/mechanics.ts';
import { withOptions } from '../rules/options.ts';
import { BLANK, draftOfTest } from './read.ts';

// What each click does to the draft.

/** How far back the party's last roll is looked for. */
const ROLLS_SEARCHED = 300;

type Clicked<On extends Click['on']> = Extract<Click, { on: On }>;

function actionIn({ rules }: ReadonlyGame, { action }: LineDraft): Action | null {
  return action === null ? null : actionOf(rules, action);
}

/** Of a group, those who can; and of one, that one, so that the preview can say what is amiss. */
function rollersFor(game: ReadonlyGame, ids: number[], action: Action | null, secret = false): number[] {
  const people = ids.map((id) => characterOf(game, id));
  const able = people.length > 1 ? rollersAmong(game, people, action, secret) : people;
  const rollers = able.length > 0 ? able : people;
  return rollers.slice(0, action && !action.facts.together ? 1 : Infinity).map(({ id }) => id);
}

function isBy({ kind, rollers }: LineDraft, ids: number[]): boolean {
  return kind === 'test' && rollers.length > 0 && rollers.every((id) => ids.includes(id));
}

function onTrait(game: ReadonlyGame, draft: LineDraft, { by, trait }: Clicked<'trait'>): LineDraft {
  const { opponent, targets } = draft;
  const action = actionIn(game, draft);
  if (opponent && by.some((id) => id === opponent.who)) return { ...draft, opponent: { ...opponent, trait } };
  if (action?.supports && by.some((id) => targets.includes(id))) return { ...draft, item: trait };
  if (isOnATrait(action?.items?.(characterOf(game, draft.rollers[0] ?? null).sheet) ?? [], draft.item))
    return { ...draft, trait };
  if (isBy(draft, by) && (!action || action.facts.needs.includes('trait')))
    return { ...draft, trait, without: [] };
  return { ...BLANK, rollers: rollersFor(game, by, null), trait };
}

function onAction(
  game: ReadonlyGame,
  draft: LineDraft,
  { by, action: kind, item }: Clicked<'action'>,
): LineDraft {
  const action = actionOf(game.rules, kind);
  const { needs } = action.facts;
  const before = isBy(draft, by) ? draft : BLANK;
  const trait = needs.includes('trait') && !actionIn(game, before)?.items ? before.trait : '';
  // Another weapon or spell keeps all but the options, which may not fit it.
  if (before.action === kind)
    return { ...before, item, trait, options: item === before.item ? before.options : {} };
  const { modifier, label, faces } = before;
  return {
    ...BLANK,
    rollers: rollersFor(game, by, action),
    action: kind,
    item,
    trait,
    modifier,
    label,
    faces,
  };
}

/** Of a whole group, those who are up, unless it is to heal them; and those in view, unless there are none. */
function aimedAt(game: ReadonlyGame, ids: number[], heals: boolean): number[] {
  const people = ids.map((id) => characterOf(game, id));
  const up = people.filter((one) => heals || isUp(game, one));
  return joining(up.length > 0 ? up : people, [], false).map(({ id }) => id);
}

/** The latest `most` of the targets, with these added, or taken off if they are all there. */
function toggled(targets: number[], ids: number[], most: number): number[] {
  const others = targets.filter((id) => !ids.includes(id));
  const added = ids.slice(0, most);
  return added.every((id) => targets.includes(id)) ? others : [...others, ...added].slice(-most);
}

function opposing(game: ReadonlyGame, draft: LineDraft, id: number): LineDraft {
  if (draft.opponent?.who === id) return { ...draft, opponent: null };
  const { sheets } = game.rules;
  const { sheet } = characterOf(game, id);
  const usual = draft.opponent
    ? sheets.findTrait(sheet, draft.opponent.trait)[0]
    : traitAgainst(game.rules, sheet, draft.trait);
  const trait = usual ?? sheets.traits(sheet).own[0] ?? '';
  return { ...draft, opponent: { who: id, trait, modifier: 0 } };
}

function onPeople(game: ReadonlyGame, draft: LineDraft, { ids }: Clicked<'people'>): LineDraft | null {
  const people = aimedAt(game, ids, draft.heals);
  const { kind, rollers, targets } = draft;
  if (kind !== 'test') {
    const damage = kind === 'dice' ? { kind: 'damage' as const, rollers: [], standIn: null, tn: null } : {};
    // Healing with a label is an item's, which serves one.
    const most = draft.heals && draft.label ? 1 : LIMITS.targets;
    return { ...draft, ...damage, targets: toggled(targets, people, most) };
  }
  const action = actionIn(game, draft);
  const isRoller = ids.some((id) => rollers.includes(id));
  if (!action) return rollers.length > 1 || isRoller || !people[0] ? null : opposing(game, draft, people[0]);
  const { needs, reachesMany } = action.facts;
  const isHostile = needs.includes('item') && needs.includes('target');
  if ((!reachesMany && !needs.includes('target')) || (isRoller && isHostile)) return null;
  const most =
    reachesMany || spreads(action, characterOf(game, rollers[0] ?? null).sheet, draft)
      ? LIMITS.targets
      : rollers.length;
  return { ...draft, targets: toggled(targets, people, most) };
}

function isOfOneTrait({ sides }: TestRequest): boolean {
  return new Set(sides.map(({ trait }) => trait)).size === 1;
}

/** The party's last plain roll again, as secret as it was asked for. */
function partyAgain(game: ReadonlyGame): LineDraft | null {
  const last = game.campaign.log
    .latestRolls(ROLLS_SEARCHED)
    .filter(isTest)
    .find(({ record }) => record.ofParty && !record.purpose && isOfOneTrait(record.request));
  const heroes = party(game).map(({ id }) => id);
  if (!last || heroes.length === 0) return null;
  const { trait, tn, visibility } = draftOfTest(last.record.request);
  return {
    ...BLANK,
    rollers: rollersFor(game, heroes, null, visibility === 'secret'),
    trait,
    tn,
    visibility,
  };
}

function withDie(draft: LineDraft, sides: number): LineDraft {
  const dice = draft.kind === 'test' ? { ...BLANK, kind: 'dice' as const } : draft;
  const [, before, count, after] =
    new RegExp(`^(.*\\+|)(\\d*)d${sides}((?:[+−-].*)?)$`).exec(dice.notation) ?? [];
  const notation =
    before === undefined
      ? `${dice.notation}+d${sides}`
      : `${before}${Number(count || 1) + 1}d${sides}${after}`;
  return { ...dice, notation: summedNotation(notation) };
}

function chosen(
  { rules }: ReadonlyGame,
  draft: LineDraft,
  { id, value }: Clicked<'option'>,
  isKept: boolean,
): LineDraft {
  const { [id]: _before, ...others } = withOptions(rules, draft.options, { [id]: value });
  return { ...draft, options: value !== 0 || isKept ? { ...others, [id]: value } : others };
}

function stepped(draft: LineDraft, { field, by }: Clicked<'step'>): LineDraft {
  const { opponent } = draft;
  if (field === 'ap') return { ...draft, ap: Math.max(0, draft.ap + by) };
  if (field === 'opponent')
    return { ...draft, opponent: opponent && { ...opponent, modifier: opponent.modifier + by } };
  if (draft.kind === 'test') return { ...draft, modifier: draft.modifier + by };
  return { ...draft, notation: summedNotation(draft.notation + signed(by)) };
}

export function clicked(game: ReadonlyGame, draft: LineDraft | null, click: Click): LineDraft | null {
  switch (click.on) {
    case 'trait':
      return onTrait(game, draft ?? BLANK, click);
    case 'action':
      return onAction(game, draft ?? BLANK, click);
    case 'people':
      return draft && onPeople(game, draft, click);
    case 'party':
      return partyAgain(game);
    case 'die':
      return withDie(draft ?? BLANK, click.sides);
    case 'option': {
      // One that is on for the turn has to be turned off in so many words.
      const keeps = (id: number): boolean =>
        characterOf(game, id).conditions.some(({ option }) => option?.id === click.id);
      return draft && chosen(game, draft, click, draft.rollers.some(keeps));
    }
    case 'step':
      return draft && stepped(draft, click);
    case 'field':
      return { ...(draft ?? BLANK), ...click.set };
  }
}
