import type { Handlers } from '#shared/contract/call';
import type { commandLineCalls } from '#shared/contract/command-line';
import { playCalls } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import type { LinePreview, Preview } from '#shared/views';
import { refusalOf } from '../campaign/refusals.ts';
import { stillDice, type Game } from '../model/game.ts';
import { playHandlers } from '../features/handlers.ts';
import { planTest } from '../features/rolls/plan.ts';
import { previewDice, previewTest } from '../features/rolls/preview.ts';
import { planRepeat } from '../features/rolls/repeat.ts';
import type { Command, PlayCall } from './command.ts';
import { parseLine } from './parse.ts';
import { Reader } from './reader.ts';
import { suggestions } from './suggestions.ts';

/** Calls that make a roll whose secrecy follows from an earlier one. */
const FOLLOW_UPS: PlayCall[] = ['rolls.reroll', 'fights.damage', 'fights.soak'];
const CAN_BE_SECRET: PlayCall[] = [
  ...FOLLOW_UPS,
  'rolls.test',
  'rolls.dice',
  'rolls.repeat',
  'log.note',
  'fights.addGroup',
  'challenges.create',
];

export const commandLineHandlers: Handlers<Game, typeof commandLineCalls> = {
  'line.suggest': suggestions,
  'line.preview': preview,
  'line.run': (game, { line, secret }) => {
    const command = parseLine({ game, reader: new Reader(line), secret });
    if (secret && !('call' in command && CAN_BE_SECRET.includes(command.call))) {
      refuse('That line makes no roll, so it cannot be rolled in secret. Press Enter.');
    }
    if ('window' in command) return command.window;
    perform(game, command);
    return null;
  },
};

function perform(game: Game, { call, input }: { call: PlayCall; input: unknown }): void {
  const handler = playHandlers[call] as (game: Game, input: unknown) => unknown;
  handler(game, playCalls[call].input.parse(input));
}

function previewOf(game: Game, command: Command): Preview {
  const plain = { parts: [], challenge: null, visibility: null, chance: null, details: [] };
  if ('window' in command) return { ...plain, subject: command.title };
  const { call, input } = command;
  if (call === 'rolls.test') return previewTest(game, planTest(game, playCalls[call].input.parse(input)));
  if (call === 'rolls.repeat') return previewTest(game, planRepeat(game, playCalls[call].input.parse(input)));
  if (call === 'rolls.dice') return previewDice(game, playCalls[call].input.parse(input));

  const { label, value: visibility } = game.campaign.rehearse(() => {
    perform({ ...game, random: stillDice }, command);
    return FOLLOW_UPS.includes(call) ? (game.campaign.log.latestRolls(1)[0]?.visibility ?? null) : null;
  });
  return { ...plain, subject: label, visibility };
}

function preview(game: Game, line: string): LinePreview {
  const reader = new Reader(line);
  try {
    const command = parseLine({ game, reader, secret: false });
    return { preview: previewOf(game, command), error: null, completion: reader.completion };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { preview: null, error: refusal.message, completion: reader.completion };
  }
}
