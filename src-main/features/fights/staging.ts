import type { Fight } from '#shared/fight';
import { refuse } from '#shared/refusal';
import { actingIn, fightOf, isUnseen } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { misjudged } from '../../players/plight.ts';

/** Whoever comes into view on their own turn has it on the TV too. */
function withTurnShown(game: Game, fight: Fight): Fight {
  const acting = actingIn(fight);
  return acting && !isUnseen(game, acting) ? { ...fight, shownTurn: acting.key } : fight;
}

/** A new fight, round or turn takes the old roll off the TV, and so does a draw that grants something. Showings `after` that one stay. */
export function stageTurn(game: Game, after = game.campaign.stage.lastShown): void {
  const { campaign, rules } = game;
  const { stage } = campaign;
  if (!campaign.fight) return;
  const fight = withTurnShown(game, campaign.fight);
  const granted = fight.order.filter((one) => rules.initiative.grants?.(one.draw) && !isUnseen(game, one));
  const key = [fight.round, fight.shownTurn, ...granted.map((one) => one.key)].join(' ');
  if (key === fight.staged?.key) return;
  // A fight from format 1 has no key yet, and has not changed for that.
  campaign.fight = { ...fight, staged: { key, after: fight.staged ? after : 0 } };
  if (fight.staged && stage.spotlight) campaign.stage = { ...stage, spotlight: null };
}

/** A roll that a turn has replaced does not come back when the fight ends. */
export function unstage({ campaign }: Game, { staged }: Fight): void {
  const { stage } = campaign;
  if (staged && campaign.log.shownBetween(staged.after, stage.lastShown, 1).length === 0)
    campaign.stage = { ...stage, spotlight: { entry: null, afterShown: stage.lastShown } };
}

/** Lets the TV count what secret rolls have done so far. The rolls stay secret. */
export function catchUp(game: Game): void {
  const { campaign } = game;
  const fight = fightOf(game);
  if (misjudged(game).length === 0) refuse('The TV has everyone as they are.');
  campaign.describe('Show everyone on the TV as they are');
  campaign.fight = { ...fight, admitted: campaign.operations.ofSecretRolls(fight.afterOperation) };
}
