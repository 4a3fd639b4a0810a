import type { Character } from '#shared/character';
import type { Thing } from '#shared/contract/characters';
import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import { asCarried, lootFor } from '../model/loot.ts';
import { characterOf, party } from '../model/roster.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { unlessRefused } from '../rules/context.ts';
import { itemOf } from '../rules/gear.ts';
import { resourceOf, type Resource } from '../rules/mechanics.ts';
import { wordsOf } from '../rules/names.ts';
import { EXPERIENCE } from '../rules/rewards.ts';
import type { Command, Line, Verbs } from './command.ts';
import { giving, MANNER, readOwners, type Owners, type Transfer } from './giving.ts';
import { characters, inPlay, wholeWords } from './lookups.ts';
import { idsOf, type Named } from './people.ts';
import { readThings } from './things.ts';
import { COIN_AS_GEAR, priceIn, splitLine, tradeLine } from './trade-lines.ts';

/** "give rosa 2 …", "give a … to rosa", and for a resource also without the "to". */
function giveLine(line: Line, transfer: Transfer): Command | null {
  const { game, reader } = line;
  const start = reader.at;
  const ownersAfter = (found: unknown): Command | null => {
    if (found === null) return null;
    const typed = reader.typed.slice(start, reader.at);
    if (reader.word('to', 'from') === 'from' && transfer.sign > 0) return null;
    const owners = readOwners(line);
    // A reason is kept nowhere.
    const reason = reader.match(/for (?!.*(?:secret|private)).+/iy);
    if (reason) refuseSecrecyWords(reason);
    const manner = reader.match(new RegExp(MANNER, 'iy')) ?? '';
    reader.finish();
    return giving(line, owners, `${typed} ${manner}`.trim(), transfer);
  };
  const resource = (): string | null => {
    const count = reader.number('number') ?? reader.word('a');
    return reader.phrase(game.rules.resources.flatMap(({ words }) => words)) ?? (count === null ? null : '');
  };
  const ownersFirst = (): Command | null =>
    /^[\d$]/.test(reader.rest) ? null : giving(line, readOwners(line), reader.takeRest(), transfer);
  return reader.firstOf([
    ownersFirst,
    () => ownersAfter(reader.match(/.*\S(?= (?:to|from) \S)/iy)),
    () => ownersAfter(resource()),
    () => (transfer.sign > 0 && !transfer.from ? toTheParty(line, transfer) : null),
  ]);
}

/** With no name, only experience and coin go to the party. */
function toTheParty(line: Line, transfer: Transfer): Command | null {
  const { game, reader } = line;
  const typed = reader.takeRest();
  const things = unlessRefused(() => readThings(game, typed.replace(new RegExp(MANNER, 'i'), '')));
  const areRewards = things?.every(
    ({ resource }) => resource && resourceOf(game.rules, resource).style === 'reward',
  );
  return areRewards && /\d/.test(typed)
    ? giving(
        line,
        party(game).map(({ id }) => id),
        typed,
        transfer,
      )
    : null;
}

/** "xp 50" or "50 xp each". Coin could be for each or for all, and so needs its verb. */
export function bareRewardLine(line: Line): Command | null {
  const isExperience = EXPERIENCE.words.some((word) =>
    wordsOf(line.reader.rest.replace(/\d+/, ' ')).includes(word),
  );
  return isExperience ? toTheParty(line, { sign: 1 }) : null;
}

export const RESOURCE_VERBS: Verbs = {
  split: splitLine,
  divide: splitLine,
  loot: splitLine,
  give: (line) => giveLine(line, { sign: 1, corrects: true }),
  award: (line) => giveLine(line, { sign: 1, corrects: true }),
  pay: (line) => giveLine(line, { sign: 1, pays: true }),
  spend: (line) => giveLine(line, { sign: -1 }),
};

const GAINS = ['gain', 'get', 'regain', 'recover'];
const DISCOVERS = ['find', 'loot', 'pick up'];
const FINDS = [...DISCOVERS, 'win', 'earn', 'receive'];
const LOSSES = ['spend', 'lose', 'use', 'pay', 'drink', 'drop', 'eat', 'used', 'spent', 'lost', 'drank'];

/** In a fight, and of a foe, such a verb more likely says what they do. */
function stepLine(line: Line, ids: Owners, { field, one }: Resource): Command {
  const { game } = line;
  if (game.campaign.fight || ids.some((id) => id !== null && characterOf(game, id).kind === 'foe'))
    refuse(`If that is a reward, type “give”, the name and “${one}”.`);
  return giving(line, ids, field, { sign: 1 });
}

/** What "takes" can be followed by that is no thing. */
const NOT_LOOT = /^(?:\d|d\d|an? |it\b|cover|aim|damage|wounds?\b|point|watch|time|the (?:hit|lead))/i;

const LOOT = new RegExp(
  String.raw`^(.+?)(?: (?:from|off) (?:the )?([\p{L}\d'’ -]+?)((?:,| and) .+?)?)?(${MANNER})`,
  'iu',
);

/** In a fight, only a foe's weapon is taken. What is taken from someone leaves their sheet, and from a place is no part of its name. */
function lootLine(line: Line, taker: Character): Command | null {
  const { game, reader } = line;
  if (!reader.phrase(['take']) || reader.done) return null;
  const [, loot = '', source = '', more = '', manner = ''] = LOOT.exec(reader.takeRest()) ?? [];
  refuseSecrecyWords(source);
  const [owner, ...others] = wholeWords(characters(inPlay(game))).find(source);
  const isThing = !game.campaign.fight && !NOT_LOOT.test(loot);
  if (!isThing && !lootFor(game, taker, loot)) return null;
  if (more && (owner || !/^,| (?:an?|\d+|some) | \$/.test(more)))
    refuse(`Type what is taken from ${owner?.name ?? 'there'} on a line of its own.`);
  return giving(line, [taker.id], loot + more + manner, {
    sign: 1,
    from: others.length === 0 ? owner?.id : undefined,
  });
}

/** "pays kelt $50", or "pays $50 to kelt". */
function payingLine(line: Line, { id }: Character): Command | null {
  const { game, reader } = line;
  if (!reader.phrase(['pay', 'bribe', 'tip'])) return null;
  const namesPayee =
    / to \S/i.test(reader.rest) || reader.readings(wholeWords(characters(inPlay(game)))).length > 0;
  return namesPayee ? (unlessRefused(() => giveLine(line, { sign: 1, from: id, pays: true })) ?? null) : null;
}

/** After a name: "-3 pp", "spends 3 pp", "finds a rope" or "gives tam 5 silver". Null for anything else. */
export function amountLine(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const ids = idsOf(people);
  if (ids.length === 1 && reader.phrase(['give', 'hand'])) return giveLine(line, { sign: 1, from: ids[0] });
  const [trader] = ids.length === 1 ? people.members : [];
  const payment = trader && reader.firstOf([() => payingLine(line, trader)]);
  if (payment) return payment;
  const trade = trader && reader.phrase(['buy', 'sell']);
  if (trader && trade) return tradeLine(line, trader, trade === 'buy' ? 1 : -1);
  const loot = trader && reader.firstOf([() => lootLine(line, trader)]);
  if (loot) return loot;
  const step = game.rules.resources.find(({ verbs = [] }) => reader.phrase(verbs));
  if (step) return reader.done ? stepLine(line, ids, step) : null;
  const verb = reader.phrase([...GAINS, ...FINDS, ...LOSSES]) ?? '';
  if (trader && verb === 'pay' && /^\d+$/.test(reader.rest))
    return giving(line, ids, priceIn(line, trader, reader.takeRest()), { sign: -1 });
  if (reader.done || (!verb && !/^[+-] ?[\d$]/.test(reader.rest))) return null;
  // These words begin other lines too, so only a resource, a find or something that is carried makes this one.
  const takesNew =
    FINDS.includes(verb) ||
    (GAINS.includes(verb) &&
      (game.campaign.fight ? /^[\d"$]/ : /^(?:[\d"$]|the |an? \S+ of )/i).test(reader.rest));
  const isKnown = ({ resource, item }: Thing): boolean =>
    Boolean(
      resource ||
      takesNew ||
      COIN_AS_GEAR.test(item) ||
      people.members.some(({ id, sheet }) =>
        itemOf(sheet, asCarried(game, id, { resource, item, amount: 1 }).item),
      ),
    );
  const sign = LOSSES.includes(verb) ? -1 : 1;
  const things = unlessRefused(() =>
    readThings(game, reader.rest.replace(new RegExp(MANNER, 'i'), ''), sign > 0),
  );
  // What several find, they find once.
  const split = ids.length > 1 && DISCOVERS.includes(verb) && !/\beach\b/i.test(reader.rest);
  return things?.every(isKnown) ? giving(line, ids, reader.takeRest(), { sign, split }) : null;
}

/** "advance byrd", for a resource that has a verb of its own. */
export function stepVerbs({ rules }: ReadonlyGame): Verbs {
  const verbs = rules.resources.flatMap((resource) =>
    (resource.verbs ?? []).map((verb) => [
      verb,
      (line: Line) =>
        stepLine(line, line.reader.done ? party(line.game).map(({ id }) => id) : readOwners(line), resource),
    ]),
  );
  return Object.fromEntries(verbs);
}
