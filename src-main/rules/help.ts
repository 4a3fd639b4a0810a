import type { HelpTopic } from '#shared/help';

/** A row of the `?` sheet. In its lines a word in braces, such as {hero}, stands for one of the campaign's own names. */
export type HelpLine = [topic: HelpTopic, does: string, ...lines: string[]];

/** The rows that belong to no system. */
export const GENERAL_HELP: HelpLine[] = [
  ['Basics', 'Keep a roll off the TV; show it after all', '{hero} {trait} secret', 'reveal'],
  ['Basics', 'Play the next scene', 'play'],
  ['Basics', 'A fight', 'add 4 {group}', 'fight', 'next', 'end fight'],
  ['Rolls', 'Free dice', '2d6+3', '4d6kh3', 'd8!', '/gmroll d20'],
  ['Rolls', 'Only the total was called out', '{hero} {trait} = total 9'],
  ['Rolls', 'With a label for the players; the same again', '{hero} {trait} "the door"', 'again'],
  ['Fights', 'Go on Hold; act now', 'wait {hero}', 'act {hero}'],
  ['Fights', 'Reinforcements, and foes who leave', 'add 2 hidden {group}', '{foe} flees'],
  ['Wounds and conditions', 'Hurt and heal with no roll', 'hurt {hero} 2', 'heal {hero} 1'],
  [
    'Wounds and conditions',
    'Any effect, for so many rounds; damage on each turn',
    '{hero} +2 armor for 3 rounds',
    '{foe} is burning 1d6 for 2 rounds',
  ],
  [
    'Rewards and rest',
    'Split loot; buy, use and hand over gear',
    'split 100 silver',
    '{hero} buys 2 torches for 5 silver',
    '{hero} uses torch',
    '{hero} gives {friend} a torch',
  ],
  ['Fights', 'Skip to the next round', 'next round'],
  ['Wounds and conditions', 'A condition, for so many rounds', '{foe} is prone 2', '{foe} is not prone'],
  [
    'Secrets and mistakes',
    'Show only the result; take a roll off the TV',
    '{hero} {trait} tn 9 veiled',
    'conceal',
  ],
  ['Secrets and mistakes', 'Hide someone', 'hide {foe}', 'unhide {foe}'],
  ['Secrets and mistakes', 'Disguise someone', 'alias {foe} "The Mask"', 'unmask {foe}'],
  [
    'Secrets and mistakes',
    'Correct the latest roll; strike it out; undo',
    '{hero} {trait}',
    'amend +2',
    'strike',
    'undo',
  ],
  [
    'Secrets and mistakes',
    'A private note; one for the recap; search',
    'note The ferryman lied',
    'recap: The ferry sank',
    'find ferry',
  ],
  ['Challenges', 'Run a prepared challenge', 'start {challenge}', 'pause', 'resume', 'abandon'],
  [
    'Challenges',
    'Everyone’s next roll; a roll outside it',
    'start {challenge}',
    'all roll',
    '{hero} {trait} #none',
  ],
  ['Challenges', 'Move a tally with no roll', 'start {challenge}', '+1 progress', '-1 progress'],
  ['Challenges', 'A lane for each; a race', 'start "Wall" strength each', 'race strength {hero} vs {foe}'],
  ['Scenes', 'Play a scene by its name', 'play {scene}'],
  [
    'Scenes',
    'A handout, a portrait or a text on the TV',
    'show {handout}',
    'show {foe}',
    'show "A bell tolls."',
    'unshow',
  ],
  ['Scenes', 'A clock or counter, secret unless it says “public”', 'counter "The alarm" 6', 'tick alarm'],
  ['Scenes', 'A break', 'break 10'],
  ['Rewards and rest', 'Start a session; end it, with rewards and the recap', 'session', 'end session'],
];
