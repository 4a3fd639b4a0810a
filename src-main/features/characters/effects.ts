import type { Effect } from '#shared/roll';
import { sameName } from '../../rules/names.ts';
import type { Game } from '../../model/game.ts';

export function applyEffect({ campaign, rules: { sheets } }: Game, effect: Effect): void {
  const { injury = 0, power = 0, support = 0, added = [], removed = [] } = effect;
  const character = campaign.characters.get(effect.characterId);
  if (!character) return;
  const replaced = [...added, ...removed];
  const kept = character.conditions.filter((own) => !replaced.some(({ name }) => sameName(name, own.name)));
  campaign.characters.put({
    ...character,
    support: character.support + support,
    conditions: [...kept, ...added],
    sheet: sheets.spendPower(sheets.injure(character.sheet, injury), power),
  });
}

export function revertEffect(game: Game, effect: Effect): void {
  const { characterId, injury = 0, power = 0, support = 0, added, removed } = effect;
  applyEffect(game, {
    characterId,
    injury: -injury,
    power: -power,
    support: -support,
    added: removed,
    removed: added,
  });
}
