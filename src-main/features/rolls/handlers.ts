import type { Handlers } from '#shared/contract/call';
import type { logCalls, rollCalls } from '#shared/contract/rolls';
import { followUpRequestSchema } from '#shared/requests';
import type { Game } from '../../model/game.ts';
import { planTest, type Plan } from '../../model/plan.ts';
import { planRepeat } from '../../model/repeat.ts';
import { throwDamage, throwFreeDice } from '../../model/throwing.ts';
import { actionOf } from '../../rules/mechanics.ts';
import { amend } from '../corrections/amend.ts';
import { restoreEntry, strikeEntry } from '../corrections/strike.ts';
import { noteActing } from '../fights/time.ts';
import { append } from '../log/append.ts';
import { conceal, reveal } from '../secrecy/visibility.ts';
import { followUp } from './follow-up.ts';
import { enterRoll, rollTest } from './make.ts';

function test(game: Game, plan: Plan): void {
  rollTest(game, plan);
  noteActing(game, plan);
  const kind = plan.purpose && actionOf(game.rules, plan.purpose.kind).andThen;
  if (!kind || plan.request.faces.trim()) return;
  const { label } = game.campaign.report;
  followUp(game, followUpRequestSchema.parse({ kind }));
  game.campaign.describe(label);
}

export const rollHandlers: Handlers<Game, typeof rollCalls & typeof logCalls> = {
  'rolls.test': (game, request) => test(game, planTest(game, request)),
  'rolls.dice': (game, request) => {
    const { record, visibility } = throwFreeDice(game, request);
    enterRoll(game, record, visibility);
  },
  'rolls.damage': (game, request) => {
    const { record, visibility } = throwDamage(game, request);
    enterRoll(game, record, visibility);
  },
  'rolls.repeat': (game, repeat) => test(game, planRepeat(game, repeat)),
  'rolls.amend': amend,
  'rolls.followUp': followUp,

  'log.note': (game, text) => {
    game.campaign.describe('Add a private note');
    append(game, { kind: 'note', text });
  },
  'log.shareNote': (game, text) => reveal(game, append(game, { kind: 'note', text }).id, 'public'),
  'log.reveal': (game, { entry, as }) => reveal(game, entry, as),
  'log.conceal': (game, { entry }) => conceal(game, entry),
  'log.strike': (game, { entry }) => strikeEntry(game, entry),
  'log.restore': (game, { entry }) => restoreEntry(game, entry),
};
