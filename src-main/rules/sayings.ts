/**
 * Other ways of saying things on the line: by what the line knows, the phrases that stand for it. The first word of a
 * phrase can be in any person, and a * stands for any one word. They are tried only on a line that cannot be read as it is.
 */
export type Sayings = Record<string, string>;

/** What a roll or a damage is often for. Each becomes its label. */
const HAZARDS = [
  'Fire',
  'Heat',
  'Cold',
  'Acid',
  'Poison',
  'Disease',
  'Thirst',
  'Hunger',
  'Falling',
  'Drowning',
  'Smoke',
  'Radiation',
  'Vacuum',
  'Gas',
  'Explosion',
];

export const GENERAL_SAYINGS: Sayings = {
  '': 'roll to, roll, test, make, try to, try, attempt to, attempt, please, now, also, then, again, skill, penalty, bonus, modifier, remaining, instead, wait, in the back',
  '=': 'rolled, got, roll of',
  tn: 'dc, target number, difficulty, diff, need',
  secret: 'in secret, secretly, hidden, private, privately, gm only',
  public: 'in the open, openly, publicly',
  party:
    'all, everybody, players, pcs, group, the group, whole party, all heroes, all players, crew, the crew, team, the team, posse, the posse',
  foes: 'enemies, all enemies, all foes, monsters, npcs, the rest',
  ...Object.fromEntries(
    HAZARDS.map((name) => [
      `"${name}"`,
      ['vs', 'against', 'from'].map((word) => `${word} ${name}, `).join('') + name,
    ]),
  ),
  // For a line that takes no label, they come to a blank. This must stay after the labels.
  ' ': HAZARDS.join(', '),
  punch: 'stomp, stomp on, headbutt, knee, slap',
  sleep:
    'rest overnight, rest through the night, rest all night, full rest, next day, new day, next morning, overnight',
  undo: 'oops, whoops, take that back, take back, scratch that, cancel, undo that, undo last, undo damage',
  strike: 'strike that, strike last, delete last, delete that, delete roll, ignore that, void',
  'amend at': 'wrong target, no wrong target, retarget, change target to, target',
  amend:
    'oops, sorry, i meant, fix, correct, change, edit, actually, edit last, should be, forgot, no that was, oops that was, that was, it was, wrong person',
  conceal:
    'make that secret, make it secret, make that roll secret, make last roll secret, that was secret, that should be secret, hide that roll, hide that, hide it',
  reveal: 'make that public, make it public, show that roll',
  reroll: 'reroll that, reroll it',
  again: 'repeat',
  note: 'remember',
  'd2 "A coin"': 'flip a coin, toss a coin',
  'show tv': 'tv on',
  'update tv': 'update the tv, catch up tv, sync tv',
  'hold tv': 'pause tv, freeze tv',
  fight:
    'combat, battle, start fight, start combat, start a fight, start the fight, begin fight, begin combat, roll initiative, roll for initiative, new fight',
  'end fight':
    'end combat, end battle, end encounter, stop fight, stop combat, fight over, fight end, combat over, combat end, finish fight',
  next: 'next turn, end turn, end of turn, done, skip, pass, n',
  'next round': 'new round, end round, end of round, round',
  'previous turn': 'prev, previous, go back, last turn',
  attack:
    'strike, slash, swing at, swing, smash, bash, cut, chop, kick, bite, claw, maul, lunge at, lunge, thrust at, free attack, atk, att, fight, engage',
  damage: 'dmg, dam, roll damage, roll dmg',
  halve: 'half damage, half dmg, halve damage',
  apply: 'apply damage, apply dmg, apply it,  ok, yes, accept',
  cast: 'activate, invoke, use power, use spell, pray for',
  stand: 'rise, get back up, stand back up',
  prone:
    'knocked prone, knocked down, falls down, fall down, lie down, get down, duck down, drop down, hit the dirt',
  out: 'ko, unconscious, incap, defeated',
  'act now': 'off hold, come off hold, unhold, stop holding',
  'for 1 round': 'this round, for this round, this turn, for this turn, for a round',
  join: 'join the party, join us',
  hold: 'delay, ready, hold action',
  play: 'go to, goto, start scene, open scene, move to, cut to',
  unmask: 'take off his mask, take off her mask, take off the mask, drop the disguise',
  'use torch': 'light torch',
  reload: 'reload both, reload all',
  unshow: 'clear tv, clear screen, hide handout, close handout',
  show: 'handout, display, hand out, read',
  add: 'spawn, bring in, bring on, summon',
  give: 'reward, grant, hand',
  session: 'new session, begin session',
  'end session': 'session end, finish session, end of session, wrap up',
  recap: 'export recap, write recap, make recap, send recap',
  win: 'task won, challenge won, complete',
  'act *': 'back to *',
  takes: 'burn for',
  abandon: 'end task, end challenge, stop task, cancel task',
};
