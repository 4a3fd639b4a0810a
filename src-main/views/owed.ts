import { seriesOf, targetsOf, type Entry, type RollRecord } from '#shared/roll';
import type { TableView } from '#shared/views';
import { namesWords } from '#shared/words';
import { isUp } from '../model/combatants.ts';
import { asRoll, followUpContext, rollsOfScene } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { characterOf } from '../model/roster.ts';
import { openingsOf } from '../rules/attacks.ts';
import { RESIST } from '../rules/casting.ts';

const OWED_KINDS = [RESIST, 'damage', 'healing', 'apply'];
const MOST_OWED = 3;

/** Whether anything could be owed on it, by the rolls alone. This is asked of each at every step of a fight. */
function isUnsettled({ rules }: ReadonlyGame, entry: Entry<RollRecord>, rolls: Entry<RollRecord>[]): boolean {
  const { record } = entry;
  if (record.kind === 'dice') return record.damage?.applied === null;
  const followers = rolls.filter(({ parent }) => parent === seriesOf(entry));
  return openingsOf(rules, record).length > followers.length;
}

function isStillWanted(game: ReadonlyGame, record: RollRecord): boolean {
  const heals = record.kind === 'dice' ? record.damage?.heals : record.purpose?.figures.heals;
  return targetsOf(record)
    .map(({ id }) => characterOf(game, id))
    .some((one) => one.inScene && (heals || isUp(game, one)));
}

/** What play has moved on from: damage or healing that was not applied, and in a fight also what was not rolled. */
export function owed(game: ReadonlyGame): TableView['owed'] {
  const rolls = rollsOfScene(game);
  const [latest] = rolls;
  const atHand = latest && (latest.parent ?? seriesOf(latest));
  const context = followUpContext(game);
  const followUps = game.rules.followUps.filter(({ kind }) => OWED_KINDS.includes(kind));
  return rolls
    .values()
    .filter((entry) => entry !== latest && seriesOf(entry) !== atHand && entry.parent !== atHand)
    .filter(({ record }) => game.campaign.fight || record.kind === 'dice')
    .filter((entry) => isUnsettled(game, entry, rolls) && isStillWanted(game, entry.record))
    .flatMap((entry) => {
      const roll = asRoll(game, entry);
      const names = namesWords(targetsOf(entry.record).map(({ name }) => name));
      return followUps.flatMap(({ kind, offers }) => {
        const offer = offers(roll, context).find(({ urgency }) => urgency === 'due');
        return offer
          ? { kind, entry: roll.id, label: `${offer.label} ${kind === RESIST ? 'for' : 'to'} ${names}` }
          : [];
      });
    })
    .take(MOST_OWED)
    .toArray();
}
