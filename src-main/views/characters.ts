import type { Character, Condition, Until } from '#shared/character';
import { dotted } from '#shared/paper';
import type {
  CharacterListing,
  CharacterSummary,
  CharacterView,
  ConditionView,
  FeatureView,
  MoveView,
  ResourceView,
} from '#shared/views';
import { counted, listed, signed } from '#shared/words';
import type { ReadonlyGame } from '../model/game.ts';
import { personaOf } from '../model/personas.ts';
import { characterOf, party } from '../model/roster.ts';
import type { Reading } from '../rules/catalogue.ts';
import { diceEachTurn, ruleOf } from '../rules/conditions.ts';
import { effectsWords } from '../rules/effect-words.ts';
import { amountOf, dueFor, type Resource } from '../rules/mechanics.ts';
import { optionSource, typedOptions } from '../rules/options.ts';

function resourceView(
  { field, name, one, style }: Resource,
  value: number,
  most: number | null = null,
): ResourceView {
  return { field, name, one, style, value, most };
}

export function poolViews(game: ReadonlyGame): ResourceView[] {
  const shared = game.rules.resources.filter((resource) => resource.shared);
  return shared.map((resource) =>
    resourceView(resource, game.campaign.pools[resource.field] ?? party(game).length),
  );
}

const UNTIL_WORDS: Record<Until, string> = {
  fightEnd: 'until the fight ends',
  turnStart: 'until their next turn',
  thisTurn: 'for this turn',
  turnEnd: 'until their turn ends',
  nextTurnEnd: 'until their next turn ends',
};

function conditionView(
  game: ReadonlyGame,
  { name, rounds, turns, until, effects, option, once, holder }: Condition,
): ConditionView {
  const { rules } = game;
  const rule = ruleOf(rules.conditions, name);
  const [kept] = option ? typedOptions(rules, { [option.id]: option.count }) : [];
  const all = effects ?? rule?.effects ?? (kept && optionSource(kept).effects) ?? [];
  const does = [
    effectsWords(rules, all),
    rule?.meaning,
    kept?.option.meaning,
    rule?.implies && `counts as ${listed(rule.implies, 'and')}`,
  ].filter(Boolean);
  const dice = effects ? undefined : diceEachTurn(name);
  const left = turns ?? rounds;
  const ends =
    left === null ? (once ? 'for one roll' : until && UNTIL_WORDS[until]) : `for ${counted(left, 'round')}`;
  const [only] = effects?.length === 1 && !rounds ? effects : [];
  const badges = [
    left !== null && `· ${left}`,
    only?.on === 'roll' && signed(only.amount),
    kept?.option.count && `· ${kept.count}`,
    holder && `by ${characterOf(game, holder).name}`,
  ];
  return {
    name,
    rounds,
    turns,
    applied: does.length > 0 || dice !== undefined,
    meaning: dotted([does.join('; ') || (dice ? `${dice} on each of their turns` : 'A reminder only'), ends]),
    badge: badges.find(Boolean) || '',
  };
}

function movesOf({ rules }: ReadonlyGame, character: Character): MoveView[] {
  const { out } = rules.sheets.vitals(character);
  return rules.moves
    .filter(({ whileOut }) => whileOut || !out)
    .flatMap(({ kind, ends, offers }) =>
      offers(character).map(({ label, item = '' }) => ({ kind, item, label, condition: ends ?? null })),
    );
}

function featureView({ rules }: ReadonlyGame, { own, listed, offered, replacedBy }: Reading): FeatureView {
  return {
    own: effectsWords(rules, own),
    listed: effectsWords(rules, listed),
    offer: effectsWords(rules, offered),
    replacedBy,
  };
}

export function listingOf(character: Character): CharacterListing {
  const { id, name, kind, alias, hidden, creature, archived, inScene, group, portrait, crop } = character;
  return { id, name, kind, alias, hidden, creature, archived, inScene, group, portrait, crop };
}

function summarize(game: ReadonlyGame, character: Character): CharacterSummary {
  const { sheet, notes: _notes, ...rest } = character;
  const { sheets, resources } = game.rules;
  const { name } = personaOf(character);
  return {
    ...rest,
    conditions: character.conditions.map((condition) => conditionView(game, condition)),
    moves: movesOf(game, character),

    ammunition: sheets.ammunition?.(sheet) ?? [],
    vitals: sheets.vitals(character),
    resources: resources
      .filter((one) => one.style !== 'reward' && one.range(sheet))
      .map((one) => resourceView(one, amountOf(sheet, one), one.range(sheet)?.most)),
    prompts: dueFor(game.rules, character),
    shownAs: name === character.name ? '' : name,
  };
}

/** Documents are replaced and never changed, so an action costs only those whom it has touched. */
const SUMMARIES = new WeakMap<Character, CharacterSummary>();

export function summaryOf(game: ReadonlyGame, character: Character): CharacterSummary {
  // Whoever holds them may have been renamed.
  if (character.conditions.some(({ holder }) => holder)) return summarize(game, character);
  const summary = SUMMARIES.get(character) ?? summarize(game, character);
  SUMMARIES.set(character, summary);
  return summary;
}

export function viewOf(game: ReadonlyGame, character: Character): CharacterView {
  const { sheets, actions } = game.rules;
  const { sheet } = character;
  const items = actions.map((action) => [
    action.facts.kind,
    action.items?.(sheet).map(({ name }) => name) ?? [],
  ]);
  return {
    ...character,
    ...summaryOf(game, character),
    derived: sheets.derived(character),
    features: Object.fromEntries(
      Object.entries(sheets.features(sheet)).map(([list, readings]) => [
        list,
        readings.map((one) => featureView(game, one)),
      ]),
    ),
    traits: sheets.traits(sheet),
    items: Object.fromEntries(items),
  };
}
