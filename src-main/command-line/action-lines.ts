import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { actingCharacter, isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import type { Action } from '../rules/mechanics.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { among, characterOrGroup, maybeCharacter, needCharacter } from './lookups.ts';
import { finishTest, sideOf } from './test-lines.ts';

// One grammar for every action of every system: who, its word, then what it needs.

type Item = { name: string; trait: string };

/** Beside a target it comes after "with", and is the first on the sheet if it is left out. */
function readItem({ reader }: Line, { facts, items }: Action, actor: Character): Item | undefined {
  if (!items) return undefined;
  const own = items(actor.sheet);
  const [verb] = facts.words;
  if (own.length === 0) refuse(`${actor.name} has nothing to ${verb}.`);
  const isAimed = facts.needs.includes('target');
  if (isAimed && !reader.word('with')) return own[0];
  const names = own.map(({ name }) => name).join(', ');
  return (
    reader.name(among(own, ({ name }) => name)) ??
    refuse(`${actor.name} ${isAimed ? 'has' : `can ${verb}`} ${names}.`)
  );
}

function actionLine(line: Line, action: Action, actor: Character, named?: Item): Command {
  const { kind, needs, words } = action.facts;
  if (action.instead && line.reader.word(action.instead.word)) {
    line.reader.finish();
    return call('characters.payInstead', { id: actor.id, action: kind });
  }
  const target = needs.includes('target')
    ? needCharacter(line, `Whom does ${actor.name} ${words[0]}?`)
    : null;
  const item = named ?? readItem(line, action, actor);
  const side = needs.includes('trait')
    ? sideOf(line, actor)
    : { who: { id: actor.id }, trait: item?.trait, modifier: 0 };
  return finishTest(line, side, { kind, item: item?.name, target: target?.id });
}

/** After a name. Null unless an action's word comes next. */
export function namedAction(line: Line, actor: Character): Command | null {
  const action = line.game.rules.actions.find(({ facts }) => line.reader.word(...facts.words));
  return action ? actionLine(line, action, actor) : null;
}

/** "tam axe goalie", or by the weapon's trait, "jed shoot thug". Null unless the words name an item that is aimed. */
export function itemAction(line: Line, actor: Character): Command | null {
  for (const action of line.game.rules.actions.filter(({ facts }) => facts.needs.includes('target'))) {
    const items = action.items?.(actor.sheet) ?? [];
    const byTrait = items.filter(
      ({ trait }, index) => items.findIndex((other) => other.trait === trait) === index,
    );
    const lookups = [among(items, ({ name }) => name), among(byTrait, ({ trait }) => trait)];
    const [take] = lookups.flatMap((lookup) => line.reader.readings(lookup));
    if (take) return actionLine(line, action, actor, take());
  }
  return null;
}

export function acting({ game }: Line, example: string): Character {
  return actingCharacter(game) ?? refuse(`It is nobody’s turn. Add a name, like “${example}”.`);
}

/** Where nothing else can be meant by it, a name may follow the action's word. */
function actorAfterVerb(line: Line, { facts, forGroup }: Action): Character {
  if (forGroup) {
    const missing = 'Name the group, then a trait.';
    const members = characterOrGroup(line, missing);
    return members.find((member) => isUp(line.game, member)) ?? members[0] ?? refuse(missing);
  }
  const named = facts.needs.length === 0 ? maybeCharacter(line) : null;
  return named ?? acting(line, `name ${facts.words[0]}`);
}

export function actionVerbs({ rules }: ReadonlyGame): Verbs {
  const verbs: Verbs = {};
  for (const action of rules.actions) {
    const [word] = action.facts.words;
    if (word) verbs[word] = (line) => actionLine(line, action, actorAfterVerb(line, action));
  }
  return verbs;
}
