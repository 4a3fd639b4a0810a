import type { MoveRequest } from '#shared/contract/characters';
import { refuse } from '#shared/refusal';
import { diceRequestSchema, type Options } from '#shared/requests';
import { listed, namesWords } from '#shared/words';
import { fightOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { moveChanges, moveOf } from '../../model/moves.ts';
import { characterOf } from '../../model/roster.ts';
import { throwFreeDice } from '../../model/throwing.ts';
import { nameOfChosen, optionChanges, refuseMiscounted, typedOptions } from '../../rules/options.ts';
import { logChanges } from '../log/append.ts';
import { perform } from '../log/operations.ts';
import { enterRoll } from '../rolls/make.ts';

/** A move with dice is in the log as its roll. */
export function makeMove(game: Game, request: MoveRequest): void {
  const changes = moveChanges(game, request);
  const { dice } = moveOf(game, request.kind);
  if (!dice) return logChanges(game, changes);
  const rolls = request.ids.flatMap((id) => {
    const own = dice(characterOf(game, id), request.hours);
    return own ? { id, roll: diceRequestSchema.parse({ ...own, who: { id } }) } : [];
  });
  if (rolls.length === 0) refuse('That would restore nothing.');
  for (const { id, roll } of rolls) {
    const { record, visibility } = throwFreeDice(game, roll);
    const brings = changes.flatMap(({ who, change }) => (who === id ? change : []));
    enterRoll(game, { ...record, brings }, visibility);
  }
}

export function declare(game: Game, { ids, options }: { ids: number[]; options: Options }): void {
  const { rules } = game;
  fightOf(game);
  const chosen = typedOptions(rules, options);
  for (const { option, count } of chosen) {
    if (!option.lasts) refuse(`“${option.name}” goes on a roll.`);
    refuseMiscounted({ option, count });
  }
  const names = namesWords(ids.map((id) => characterOf(game, id).name));
  game.campaign.describe(`${names}: ${listed(chosen.map(nameOfChosen), 'and')}, for this turn`);
  perform(
    game,
    ids.flatMap((id) => optionChanges(rules, options, true, id)),
  );
}
