import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import type { Resource } from '../../rules/mechanics.ts';
import { sameName } from '../../rules/names.ts';
import { EXPERIENCE, reward } from '../../rules/rewards.ts';
import type { SavageEdition } from './editions.ts';

export const LOWEST_RANK = 'Novice';
const RANKS = [LOWEST_RANK, 'Seasoned', 'Veteran', 'Heroic', 'Legendary'];
const ADVANCES_A_RANK = 4;
const LEGENDARY = ADVANCES_A_RANK * (RANKS.length - 1);
const MOST_ADVANCES = 999;

/** In an edition that counts experience. From Legendary on, an Advance takes twice as much. */
const XP_AN_ADVANCE = 5;

function xpFor(advances: number): number {
  return XP_AN_ADVANCE * (advances + Math.max(0, advances - LEGENDARY));
}

function advancesFor(xp: number): number {
  const steps = Math.floor(xp / XP_AN_ADVANCE);
  return Math.min(steps, LEGENDARY + Math.floor((steps - LEGENDARY) / 2), MOST_ADVANCES);
}

function rankPlace(advances: number): number {
  return Math.floor(Math.min(advances, LEGENDARY) / ADVANCES_A_RANK);
}

/** Brings Advances and experience in line with the Rank, which is all that most sources state. */
export function atRank(countsXp: boolean, sheet: SavageSheet): SavageSheet {
  const place = RANKS.findIndex((rank) => sameName(rank, sheet.rank));
  const advances =
    place < 0 || place === rankPlace(sheet.advances) ? sheet.advances : place * ADVANCES_A_RANK;
  const xp = !countsXp ? 0 : advancesFor(sheet.xp) === advances ? sheet.xp : xpFor(advances);
  return { ...sheet, advances, xp };
}

/** Whichever of experience, Advances and Rank has changed, the others follow. A Rank of the GM's own naming stays. */
export function advanced(edition: SavageEdition, before: SavageSheet, after: SavageSheet): SavageSheet {
  const gainsXp = edition.countsXp && after.xp !== before.xp;
  if (!gainsXp && after.advances === before.advances)
    return after.rank === before.rank ? after : atRank(edition.countsXp, after);
  const advances = gainsXp ? advancesFor(after.xp) : after.advances;
  const spare = Math.min(before.xp - xpFor(before.advances), xpFor(advances + 1) - xpFor(advances) - 1);
  const xp = gainsXp || !edition.countsXp ? after.xp : xpFor(advances) + Math.max(0, spare);
  const isOwnRank = after.rank !== '' && !RANKS.some((rank) => sameName(rank, after.rank));
  return { ...after, xp, advances, rank: isOwnRank ? after.rank : (RANKS[rankPlace(advances)] ?? '') };
}

export function rewardsOf({ countsXp }: SavageEdition): Resource[] {
  return [
    ...(countsXp ? [EXPERIENCE] : []),
    {
      ...reward('Advances', ['advances', 'advance'], { one: 'an Advance', most: MOST_ADVANCES }),
      verbs: ['advance'],
      amountWords: (count) => counted(count, 'Advance'),
      help: ['Rewards and rest', 'Advances, money and gear', 'party advance', 'give {hero} $50, a rope'],
    },
    {
      ...reward('Money', ['money', 'dollar', 'coin', 'cash', 'buck', 'credit']),
      isCoin: true,
      isUsualCoin: true,
      amountWords: (count) => `$${count}`,
    },
  ];
}
