import type { Character } from '#shared/character';
import type { CharacterSummary, CharacterView, Prompt, ResourceView } from '#shared/views';
import type { ReadonlyGame } from '../model/game.ts';
import { personaOf } from '../model/personas.ts';
import { party } from '../model/roster.ts';
import { hasCondition } from '../rules/changes.ts';
import { amountOf, type Resource } from '../rules/mechanics.ts';

function resourceView({ field, name, one, style }: Resource, value: number): ResourceView {
  return { field, name, one, style, value };
}

export function poolViews(game: ReadonlyGame): ResourceView[] {
  const shared = game.rules.resources.filter((resource) => resource.shared);
  return shared.map((resource) =>
    resourceView(resource, game.campaign.pools[resource.field] ?? party(game).length),
  );
}

function promptsOf({ rules }: ReadonlyGame, character: Character): Prompt[] {
  return rules.actions.flatMap(({ facts, prompt, instead }) =>
    prompt && hasCondition(character, prompt.condition)
      ? {
          ...prompt,
          action: facts.kind,
          instead: instead ? { label: instead.label, meaning: instead.meaning } : null,
        }
      : [],
  );
}

export function summaryOf(game: ReadonlyGame, character: Character): CharacterSummary {
  const { sheet, notes: _notes, ...rest } = character;
  const { sheets, resources } = game.rules;
  const { name } = personaOf(character);
  return {
    ...rest,
    vitals: sheets.vitals(sheet),
    resources: resources
      .filter((one) => one.range(sheet))
      .map((one) => resourceView(one, amountOf(sheet, one))),
    prompts: promptsOf(game, character),
    shownAs: name === character.name ? '' : name,
  };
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
    derived: sheets.derived(sheet),
    traits: sheets.traits(sheet),
    items: Object.fromEntries(items),
  };
}
