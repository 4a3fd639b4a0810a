import type { Character } from '#shared/character';
import type { Thing } from '#shared/contract/characters';
import { refuse } from '#shared/refusal';
import { asCarried } from '../model/loot.ts';
import { party } from '../model/roster.ts';
import { amountOf } from '../rules/mechanics.ts';
import { call, type Command, type Line } from './command.ts';
import { giving, readOwners } from './giving.ts';
import { readThings } from './things.ts';

// Buying, selling and sharing out.

export const COIN_AS_GEAR = /^(?:gold|silver|copper|crown)s?$/i;

/** "split 300 silver", among the party or those who are named after it. */
export function splitLine(line: Line): Command {
  const { game, reader } = line;
  const start = reader.at;
  const named = reader.match(/.*\S(?= (?:between|among|amongst) \S)/iy);
  const typed = named === null ? reader.takeRest() : reader.typed.slice(start, reader.at);
  const owners = reader.word('between', 'among', 'amongst')
    ? readOwners(line)
    : party(game).map(({ id }) => id);
  return giving(line, owners, typed.replace(/ (?:evenly|equally)$/i, ''), {
    sign: 1,
    split: !/ each$/i.test(typed),
    pays: true,
  });
}

/** In a campaign whose coin is gear, such as "60 silver", a bare price is in that. */
export function priceIn({ game }: Line, { sheet }: Character, typed: string): string {
  const coin = game.rules.resources.find(({ isUsualCoin }) => isUsualCoin);
  if (!coin || !/^\d+$/.test(typed)) return typed;
  const carried = sheet.gear.find(({ name }) => COIN_AS_GEAR.test(name));
  return `${typed} ${carried && amountOf(sheet, coin) === 0 ? carried.name : coin.words[0]}`;
}

/** "buys 2 torches for 5 silver", or the reverse. The price is for all of it. */
export function tradeLine(line: Line, trader: Character, sign: 1 | -1): Command {
  const { game, reader } = line;
  const rest = reader.takeRest();
  const [, goods = rest, price] =
    /^(.+?)(?:,? for|,? at|,)? +-?([$€£]? ?\d[\d,]*(?: ?\p{L}+(?: ?\d+ ?\p{L}+)?)?)$/iu.exec(rest) ?? [];
  if (/ for /i.test(goods)) refuse('A price is a whole number, like “for 5”.');
  const moved = (text: string, by: number): Thing[] =>
    readThings(game, text)
      .map((thing) => ({ ...thing, amount: by * thing.amount }))
      .map((thing) => (by < 0 ? asCarried(game, trader.id, thing) : thing));
  const things = [...moved(goods, sign), ...(price ? moved(priceIn(line, trader, price), -sign) : [])];
  return call('rewards.give', { ids: [trader.id], things, spent: true, secret: line.secret });
}
