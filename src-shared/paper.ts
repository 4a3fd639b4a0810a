import type { PublicChallenge, PublicRoll, PublicSide } from './frame.ts';
import type { Verdict } from './roll.ts';
import {
  bandWords,
  boonWords,
  counted,
  ENDING_WORDS,
  listed,
  namesWords,
  numeral,
  VERDICT_WORDS,
  winnerWords,
} from './words.ts';

// What goes on paper. Players get to hold all of it, so nothing here has room for a secret.

export interface RecapFight {
  kind: 'fight';
  foes: string[];
  /** Null if it was not over when the session was. */
  rounds: number | null;
  fallen: string[];
  /** Those of the heroes' side who fell. */
  friendsFallen: string[];
  /** Those of them who were up again by its end. */
  risen: string[];
  yielded: string[];
  /** Foes who were gone by its end, and were not seen to fall. */
  left: string[];
}

export type RecapItem =
  | { kind: 'session'; heading: string; date: string }
  /** One with no public title only parts the story. */
  | { kind: 'scene'; title: string }
  /** The picture is a `data:` URL. */
  | { kind: 'picture'; picture: string; caption: string }
  | { kind: 'text'; text: string }
  | { kind: 'note'; text: string }
  | { kind: 'challenge'; challenge: PublicChallenge }
  | RecapFight
  | { kind: 'heading'; text: string }
  | { kind: 'roll'; roll: PublicRoll }
  | { kind: 'reward'; names: string[]; things: string[] }
  | { kind: 'appendix' };

export interface PaperRecap {
  kind: 'recap';
  title: string;
  specialDie: string;
  items: RecapItem[];
}

export interface SheetLine {
  name: string;
  value: string;
  note: string;
}

/** The part of a printed sheet that a rule system lays out. */
export interface SheetBody {
  byline: string[];
  /** `boxes` are drawn to be ticked, in place of the value. */
  figures: (SheetLine & { boxes?: number })[];
  traits: SheetLine[];
  lists: { title: string; lines: SheetLine[] }[];
}

export interface PaperSheet extends SheetBody {
  kind: 'sheet';
  title: string;
  portrait: string | null;
  crop?: number;
  campaign: string;
  edition: string;
}

export type PaperDocument = PaperRecap | PaperSheet;

export const NOTHING_TO_RECAP = 'Nothing was rolled in the open.';

export const APPENDIX = 'Every roll';

export function sessionName(number: number): string {
  return number === 0 ? 'Before session 1' : `Session ${number}`;
}

export function dotted(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function rollRemarks({ form, targets, helps, label, tn, reroll, sides }: PublicRoll): string {
  const rollers = form === 'opposed' ? sides : sides.slice(0, 1);
  const isNamed = targets.length === 1 && rollers.some(({ who }) => who?.name === targets[0]);
  return dotted([
    targets.length > 0 && !isNamed && `${helps ? 'helping' : 'against'} ${namesWords(targets)}`,
    label && `“${label}”`,
    tn !== null && `TN ${tn}`,
    reroll && 'rerolled',
  ]);
}

/** Null unless the roll was opposed. */
export function contestWords({ winner, sides }: PublicRoll): string | null {
  const names = sides.map(({ who }) => who?.name ?? '');
  return winner === null ? null : winnerWords(winner, names);
}

/** In an opposed roll the winner is named instead, and only snake eyes is worth a word. */
export function sideVerdict({ form }: PublicRoll, { verdict }: PublicSide): Verdict | null {
  return form === 'opposed' && verdict !== 'snake-eyes' ? null : verdict;
}

/** What the roll earned, or the result of each of its shots. */
export function boonsOf({ result }: PublicSide): string {
  if (!result?.shots.length) {
    const spent = result?.bought ? ` (${result.bought.join(', ')})` : '';
    return result?.boon ? boonWords(result.boon) + spent : '';
  }
  const shots = result.shots.map(({ total, verdict, boon }) =>
    [numeral(total), verdict && VERDICT_WORDS[verdict].toLowerCase(), boon && `with ${boonWords(boon)}`]
      .filter(Boolean)
      .join(' '),
  );
  return `shots: ${shots.join(', ')}`;
}

export function challengeWords({ tally, style, unit, lanes, ending, result }: PublicChallenge): string {
  const verdict = result ?? (ending ? ENDING_WORDS[ending] : 'Under way');
  const laneWords = ({ who, score, ending: own }: PublicChallenge['lanes'][number]): string =>
    [who.name, own === 'won' || own === 'lost' ? own : score && `at ${score.progress}`]
      .filter(Boolean)
      .join(' ');
  if (lanes.length > 0) return dotted([verdict, lanes.map(laneWords).join(', ')]);
  return dotted([
    verdict,
    tally && `${tally.progress} / ${tally.goal} ${unit}`.trim(),
    tally &&
      tally.failureLimit !== null &&
      (style === 'marks' || tally.failureLimit > 1) &&
      `${tally.failures} / ${tally.failureLimit} failures`,
  ]);
}

/** What the rollers of a roll with a row for each are called. */
export function publicBand({ sides, ofParty }: PublicRoll): string {
  return bandWords(
    sides.map(({ who }) => who?.name ?? ''),
    ofParty,
  );
}

function told(names: string[], what: string): string {
  return names.length > 0 ? `${listed(names, 'and')} ${what}` : '';
}

/** A fight in two parts: with whom, and what came of it. */
export function fightWords({
  foes,
  rounds,
  fallen,
  friendsFallen,
  yielded,
  risen,
  left,
}: RecapFight): [title: string, course: string] {
  return [
    foes.length > 0 ? `A fight with ${listed(foes, 'and')}` : 'A fight',
    dotted([
      rounds === null ? 'Not over yet' : counted(rounds, 'round'),
      fallen.length + friendsFallen.length === 0 && rounds !== null && 'Nobody fell',
      told(fallen, 'fell'),
      told(yielded, 'surrendered'),
      told(left, 'left the fight'),
      friendsFallen.length > 0 &&
        `${fallen.length > 0 ? 'On the heroes’ side, ' : ''}${told(friendsFallen, 'fell')}`,
      told(risen, 'got up again'),
    ]),
  ];
}

export function rewardWords({ names, things }: Extract<RecapItem, { kind: 'reward' }>): string {
  return (names.length > 1 ? 'Each: ' : '') + things.join(', ');
}
