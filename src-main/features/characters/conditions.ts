import { distance } from 'fastest-levenshtein';
import type { Condition } from '#shared/character';
import { LIMITS } from '#shared/limits';
import { toEach } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { counted, listed, namesWords } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { lastingSpell } from '../../model/moves.ts';
import { characterOf } from '../../model/roster.ts';
import { fromNow } from '../../model/turn.ts';
import {
  afflict,
  DEAD,
  diceEachTurn,
  hasCondition,
  inflict,
  kill,
  OUT_WORDS,
  recover,
  ruleOf,
  severalIn,
} from '../../rules/conditions.ts';
import { unlessRefused } from '../../rules/context.ts';
import { plainText } from '../../rules/dice/faces.ts';
import { effectsWords, readEffects } from '../../rules/effect-words.ts';
import { capitalized, fold, sameName } from '../../rules/names.ts';
import { spentRound } from '../fights/time.ts';
import { logChanges } from '../log/append.ts';
import { perform } from '../log/operations.ts';

/** What dice in a condition mean in any case. */
const AFTER_DICE = /(?<=d\d+(?:\+\d+)?)(?: penetrating| damage| (?:per|each|every|a) (?:round|turn))+$/i;

/** The level of fatigue that a word names: 0 for fatigue itself, and −1 for any other word. */
function strainLevel(game: Game, ids: number[], word: string): number {
  const { strain } = game.rules.sheets.vitals(characterOf(game, ids[0] ?? null));
  return strain ? [strain.name, ...strain.levels].findIndex((name) => sameName(name, word)) : -1;
}

function subjectOf(game: Game, ids: number[]): string {
  return `${namesWords(ids.map((id) => characterOf(game, id).name))} ${ids.length > 1 ? 'are' : 'is'}`;
}

/** "+2 armor", "Blessed +1 all rolls", or the name of a spell that lasts. */
function withEffects(game: Game, ids: number[], typed: string): Condition | null {
  const spell = lastingSpell(game, typed);
  const isKnown = game.rules.facts.conditions.some((name) => sameName(name, typed));
  if (spell && !isKnown) return { name: spell.name, rounds: spell.rounds ?? null, effects: spell.effects };
  const { sheet } = characterOf(game, ids[0] ?? null);
  const [, label, words] = /^(.*?)[:,( ]*([+-] ?\d.*?)\)?$/.exec(plainText(typed)) ?? [];
  if (!words) return null;
  if (diceEachTurn(label ?? '')) return null;
  const whole = unlessRefused(() => readEffects(game.rules, sheet, typed));
  // "Poisoned -1" says nothing of what it changes, and stays a reminder.
  const effects = whole ?? (/\p{L}{2}/u.test(words) ? readEffects(game.rules, sheet, words) : null);
  const name = whole || !label ? effectsWords(game.rules, effects ?? []) : capitalized(label);
  return effects && { name: name.slice(0, LIMITS.nameLength), rounds: null, effects };
}

/** What is to last so many of someone's turns. */
function roundsFor(game: Game, who: number, rounds: number | null): number | null {
  return rounds && rounds + spentRound(game, who);
}

function addEffects(game: Game, ids: number[], typed: Condition): void {
  const condition = fromNow(game, { ...typed, until: 'fightEnd' });
  const { name, rounds, until, effects = [] } = condition;
  const words = effectsWords(game.rules, effects);
  const ending = until ? 'until the fight ends' : 'until it is removed';
  const lasting = rounds ? `for ${counted(rounds, 'round')}` : ending;
  const names = namesWords(ids.map((id) => characterOf(game, id).name));
  game.campaign.describe(`${names}: ${words === name ? name : `${name}, ${words}`} ${lasting}`);
  perform(
    game,
    ids.flatMap((who) => inflict(who, { ...condition, rounds: roundsFor(game, who, rounds) })),
  );
}

/** A word with a meaning in the rules has that meaning, and never becomes a label that does nothing. */
export function addCondition(game: Game, ids: number[], { name: typed, rounds }: Condition): void {
  const { conditions } = game.rules.facts;
  const parts = severalIn(typed).filter(Boolean);
  if (parts.length > 1 && parts.some((part) => conditions.some((name) => sameName(name, part)))) {
    for (const name of parts) addCondition(game, ids, { name, rounds });
    return game.campaign.describe(`${subjectOf(game, ids)} ${listed(parts.map(capitalized), 'and')}`);
  }
  const own = withEffects(game, ids, typed);
  if (own) return addEffects(game, ids, { ...own, rounds: rounds ?? own.rounds });
  const word = fold(typed);

  const atLeast = strainLevel(game, ids, word);
  if (OUT_WORDS.includes(word))
    return logChanges(game, toEach(ids, { kind: 'knockOut', lenient: ids.length > 1 }));
  if (sameName(word, DEAD)) return logChanges(game, ids.flatMap(kill));
  if (atLeast >= 0) return logChanges(game, toEach(ids, { kind: 'tire', levels: 1, atLeast }));

  const known = conditions.find((name) => sameName(name, word));
  const lifted = !known && conditions.find((name) => `un${fold(name)}` === word);
  if (lifted) return removeCondition(game, ids, lifted);
  const meant =
    !known &&
    conditions.find((name) => name !== DEAD && distance(fold(name), word) <= (name.length < 8 ? 1 : 2));
  if (meant) refuse(`“${typed}” is no condition. Did you mean ${meant}?`);

  const name = known ?? capitalized(typed.replace(AFTER_DICE, ''));
  const changes = ids.map((who) =>
    afflict(who, name, { rounds: diceEachTurn(name) ? roundsFor(game, who, rounds) : rounds }),
  );
  const rule = ruleOf(game.rules.conditions, name);
  if (rule?.logged) return logChanges(game, changes);
  const lasting = rounds ? ` for ${counted(rounds, 'round')}` : '';
  game.campaign.describe(
    `${subjectOf(game, ids)} ${name}${lasting}${rule || diceEachTurn(name) ? '' : ', as a reminder only'}`,
  );
  perform(game, changes);
}

export function removeCondition(game: Game, ids: number[], name: string): void {
  if (strainLevel(game, ids, name) >= 0) {
    const tired = ids.filter((id) => game.rules.sheets.vitals(characterOf(game, id)).strain?.level);
    return logChanges(game, toEach(tired.length > 0 ? tired : ids, { kind: 'tire', levels: -1, atLeast: 0 }));
  }
  if (OUT_WORDS.includes(fold(name)))
    refuse('Healing brings someone round. Type “heal”, the name and an amount.');
  const bearing = ids.filter((id) => hasCondition(characterOf(game, id), name));
  game.campaign.describe(`${subjectOf(game, bearing)} no longer ${name}`);
  perform(
    game,
    (bearing.length > 0 ? bearing : ids).map((who) => recover(who, name)),
  );
}
