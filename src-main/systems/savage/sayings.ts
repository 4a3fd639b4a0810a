import type { Sayings } from '../../rules/sayings.ts';

const PAYING = ['benny', 'spend benny', 'spend a benny'];

const IN_BOTH: Sayings = {
  persuasion: 'persuade, convince, bluff, lie, haggle, bargain, negotiate, charm, deception, diplomacy',
  notice: 'perception, spot, listen, look, search, insight',
  stealth: 'sneak, hides, try to hide',
  intimidation: 'intimidate, threaten',
  riding: 'ride',
  driving: 'drive',
  boating: 'sail, row',
  gambling: 'gamble',
  repair: 'fixes',
  spirit: 'morale, will, willpower, resist',
  unshake:
    'recover from shaken, recover, shake off, shake it off, unshaken, un shake, spirit to unshake, spirit to recover',
  'unshake benny':
    'benny to unshake, spend benny to unshake, spend a benny to unshake, unshake with benny, unshake with a benny, benny shaken, spend a benny to remove shaken, spend benny to remove shaken',
  soak: 'gm spends a benny to soak for, gm spends benny to soak for, benny soak, benny to soak, gm benny soak, spend benny to soak, spend a benny to soak, soak with benny, soak benny',
  benny:
    'benny reroll, benny to reroll, spend benny to reroll, spend a benny to reroll, spend benny, use benny, spend a benny, benny damage, reroll damage, reroll damage with benny, reroll damage with a benny, gm benny',
  'soak *': "soak *'s wound, soak *'s wounds",
  'benny reroll': 'reroll benny, reroll with benny, reroll with a benny',
  'benny reroll the soak':
    'reroll soak, reroll the soak, reroll that soak, reroll her soak, reroll his soak, bennies the soak',
  charismatic: 'reroll with charismatic, charismatic reroll',
  'benny pp': PAYING.flatMap((how) =>
    ['pp', '5 pp', 'power points', '5 power points'].map((what) => `${how} for ${what}`),
  ).join(', '),
  'benny card':
    'spend benny for a new card, spend a benny for a new card, spend benny for card, benny for a new card, benny for new card, benny for a card, benny for card, redraw',
  'spend gm benny': 'gm spends a benny, gm spends benny, gm uses a benny, gm benny -1, gm -1 benny',
  'casts mind reading at *': 'read * mind, read * thoughts',
  heals: 'healing skill on, healing skill',

  'is not berserk': 'calm down',
  'give benny to': 'benny to, benny for',
  '2 actions': 'twice, x2, 2 attacks, two attacks, multiaction',
  rest: 'recharge, meditate, an hour passes, 1 hour passes',
  attack: 'charge, first strike, counterattack, counter attack',
  short: 'point blank',
  drop: 'from hiding, from ambush, by surprise, unawares',
  'attack drop': 'ambush, sneak attack, backstab',
  'dim light': 'light dim, light is dim, light are dim, lighting dim',
  dark: 'light dark, light out, light go out, lighting dark',
  '+1 wound': 'wounded',
  'persuasion "Networking"': 'networking, network, ask around',
  'natural healing': 'regenerate, regeneration',
  joker: 'jk',
  abandon: 'end social conflict, end dramatic task, end quick encounter, end chase',
  'persuasion vs * notice': 'lie to *, bluff *',
  '* unshake benny': 'gm benny * unshake, gm spends a benny to unshake *, gm spends a benny to unshake the *',
  'gains 1 conviction': 'gain conviction, get conviction',
  survive: 'vigor for incapacitation, vigor incapacitation, incapacitation, incap roll, incap vigor',
  stabilize: 'bleed out, bleeding out',
  fear: 'fear check',
  'd20 "Fear Table"': 'fear table, roll on fear table, roll on the fear table',
  'good light': 'normal light, light on, daylight',
  unstun: 'recover from stun, recover from stunned, shake off stun',
  '* d20 "Fear Table"': 'fear table for *',
  '2d6 "Reaction"': 'reaction, reaction table',
  '2d6 "Injury Table"': 'injury table, injury',
  draw: 'interlude, draw card, deal a card',
};

export const ADVENTURE_SAYINGS: Sayings = {
  ...IN_BOTH,
  athletics: 'climb, climbing, swim, swimming, jump, leap, throwing, acrobatics',
  thievery: 'steal, pickpocket, pick pocket, pick lock, pick the lock, lockpick, lockpicking',
  'thievery vs *': 'pick * pocket, pickpocket *, steal from *',
  research: 'investigate, investigation',
  survival: 'track, tracking, forage',
  'common knowledge': 'ck',
  'persuasion "Streetwise"': 'streetwise',
  grapple: 'tackle',
};

export const DELUXE_SAYINGS: Sayings = {
  ...IN_BOTH,
  'stealth vs *': 'pick * pocket, pickpocket *, steal from *',
  lockpicking: 'pick lock, pick the lock, thievery',
  investigation: 'investigate, research',
  'smarts "Common Knowledge"': 'common knowledge, ck',
};
