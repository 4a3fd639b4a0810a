import type { CharacterKind, Condition, Derived, Vitals } from '#shared/character';
import type { EditionFacts } from '#shared/edition';
import type { Source } from '#shared/effects';
import type { Edit } from '#shared/fields';
import type { Draw } from '#shared/fight';
import type { AimedChange, Change } from '#shared/operation';
import type { SheetBody } from '#shared/paper';
import type {
  Attempt,
  Boon,
  Check,
  Contest,
  Damage,
  Harm,
  Modifier,
  Outcome,
  Purchase,
  Purpose,
  Shot,
  TestRecord,
} from '#shared/roll';
import type { ChallengeRules, DiceSet, HouseRules, InitiativeState, Sheet } from '#shared/systems/registry';
import type { CharacterSummary, PriceList } from '#shared/views';
import type { Hit } from './attacks.ts';
import type { Reading } from './catalogue.ts';
import type { ChallengeKind, Result } from './challenge/kinds.ts';
import type { Contender } from './challenge/odds/moves.ts';
import type { ConditionRules } from './conditions.ts';
import type { DieSpec, Random } from './dice/throw.ts';
import type { Vocabulary } from './effect-words.ts';
import type { Gathered } from './effects.ts';
import { GENERAL_HELP, type HelpLine } from './help.ts';
import type { Action, FollowUp, FollowUpContext, Move, Resource } from './mechanics.ts';
import { factsOf, type Option } from './options.ts';
import type { Sayings } from './sayings.ts';
import type { Tables } from './tables.ts';

/** All that a figure or an effect can depend on. */
export interface State<S extends Sheet = Sheet> {
  sheet: S;
  conditions: Condition[];
  /** What the fight grants just now. */
  granted?: Source[];
}

/** Someone with a sheet, as the rules see them. */
export interface Bearer<S extends Sheet = Sheet> extends State<S> {
  id: number;
  name: string;
  kind: CharacterKind;
}

/** A source of effects on a sheet. The GM can switch a `feature` off for one roll, and `once` is used up by a roll. */
export interface SheetSource extends Source {
  kind: 'feature' | 'state' | 'once';
}

export interface SheetRules<S extends Sheet> {
  create(kind: CharacterKind): S;
  /** An ordinary armed foe, for "6 thugs" of whom there is no sheet. */
  stockFoe(): S;
  /** Makes an edited sheet consistent, or refuses it. */
  settle(sheet: S, before: S, kind: CharacterKind): S;
  /** The traits on the sheet, and the edition's others. */
  traits(sheet: S | null): { own: string[]; other: string[] };
  /** The traits that typed text could mean, looking on the sheet first. */
  findTrait(sheet: S | null, text: string): string[];
  vitals(state: State<S>): Vitals;
  derived(state: State<S>): Derived[];
  /** By the sheet's lists. */
  features(sheet: S): Record<string, Reading[]>;
  sources(state: State<S>): SheetSource[];
  /** The sheet that is rolled from just now, where effects change its dice. */
  inEffect?(state: State<S>): S;
  /** Heals when the amount is negative. */
  injure(state: State<S>, amount: number): S;
  /** What follows by itself from a change, such as falling or being brought round. */
  consequently?(before: Bearer<S>, after: Bearer<S>): Bearer<S>;
  changeItem?(bearer: Bearer<S>, change: Extract<Change, { kind: 'item' }>): S;
  /** The sheet after one of the system's rests. */
  rested?(bearer: Bearer<S>, rest: string): S;
  /** What one of the facts' named bonuses is worth on this sheet, where that differs. */
  bonusOn?(sheet: S, bonus: Modifier): number;
  /** The standing that experience has brought, where that has a name. */
  rank?(sheet: S): string;
  /** The sheet with a trait one step higher, or at this rating. */
  raised?(sheet: S, trait: string, rating: string): S;
  /** Where a weapon can change hands as it is. */
  armedFrom?(sheet: S, other: S, loot: { name: string; carriedAs: string }): S | null;
  ammunition?(sheet: S): CharacterSummary['ammunition'];
  /** The sheet with nothing spent and no harm taken, for a copy of it. */
  unspent(sheet: S, kind: CharacterKind): S;
  /** The sheet as a new game session finds it, where that differs. */
  atSessionStart?(sheet: S, kind: CharacterKind): S;
  paper(sheet: S, rules: Rules): SheetBody;
}

export interface Judged<D extends DiceSet> {
  check: Check<D>;
  tags: string[];
  outcome: Outcome;
}

export interface TestRules<S extends Sheet, D extends DiceSet> {
  /** The dice and the modifiers of the trait itself, before any effects. */
  check(sheet: S, trait: string, purpose: Purpose | null, tags?: string[]): Check<D>;
  /** What cancels some of the effects that were gathered for a roll. */
  offsets?(gathered: Gathered[], tags: string[], opponent: SheetSource[]): Modifier[];

  /** The check of someone with no sheet. Null if the rating is not one of this system's. */
  standIn(rating: string, trait: string): Check<D> | null;
  dice(diceSet: D): DieSpec[];
  notation(check: Check<D>): string;
  /** A trait's value, as a stat block has it. */
  rating(check: Check<D>): string;
  /** The attempt behind a total that was called out. Refuses an impossible one. */
  called(check: Check<D>, total: number, special: number | null): Attempt;
  judge(check: Check<D>, attempt: Attempt, tn: number | null): Outcome;
  /** Takes outcomes judged with no TN, and gives them their verdicts. */
  oppose(actor: Judged<D>, opponent: Judged<D>, tn: number | null): { contest: Contest; outcomes: Outcome[] };
  /** Refuses an outcome of which too little is known for a tally. */
  checkCounts?(outcome: Outcome): void;
  /** Whether a reroll takes the place of a better result. */
  rerollStands?: boolean;
  /** Whether this outcome stands, whatever else was or could be rolled. */
  isFinal?(outcome: Outcome): boolean;
}

export interface Chances {
  success: number;
  others: { name: string; chance: number }[];
}

/** What a roll has to reach, and what its boon is counted from if not from that. */
export interface Mark {
  tn: number;
  over?: number;
}

/** One way in which an attack can go: the boon of each of its hits, in the order in which they land. */
export interface HitChance {
  boons: (Boon | null)[];
  chance: number;
}

export interface OddsRules<D extends DiceSet> {
  hits(check: Check<D>, tn: number): HitChance[];
  test(check: Check<D>, tn: number): Chances;
  /** The acting side's chances. */
  opposed(actor: Check<D>, opponent: Check<D>, tn: number | null): Chances;
  /** Every result that a tally can tell from the others. */
  results(check: Check<D>, mark: Mark): (Result & { chance: number })[];
  /** What an opponent's roll can set the acting side to beat. */
  marks?(opponent: Check<D>): (Mark & { chance: number })[];
}

export interface DamageRules<S extends Sheet> {
  /** The dice that the quality of a hit adds, if any. */
  bonusFor?(hit: Shot, purpose: Purpose): string;
  /** The dice of a weapon or a spell, with the dice and numbers in `more`, and what is unusual about them. */
  dice(
    attacker: S,
    purpose: Purpose,
    more: string[],
    hit: Hit,
  ): { notation: string } & Partial<Pick<Damage, 'ap' | 'armor' | 'heals' | 'halved'>>;
  /** Damage as it is rolled, from dice as they are written. */
  asRolled?(notation: string): string;
  /** The most injury that one hit can do. */
  cap?(houseRules: HouseRules): number | null;
  harm(target: Bearer<S>, total: number, blow: Pick<Damage, 'ap' | 'armor' | 'cap'>): Harm;
  /** How the number was reached, and what it does. */
  words(harm: Harm): { working: string; result: string };
  /** What the odds of a blow call any harm at all. */
  leastHarm: string;
  /** What the players are told of a harm that leaves someone up, after their name. Only a hero's has its `figures`. */
  told(harm: Harm, figures: boolean): string;
}

/** Whoever draws for a place in the order, with their effects gathered. */
export interface Drawer<D extends DiceSet = DiceSet> {
  id: number;
  check(trait: string): Check<D>;
  flag(name: string): number;
}

export interface InitiativeRules<S extends Sheet, D extends DiceSet> {
  /** Its words on the command line. */
  words: string[];
  help: HelpLine;
  /** A sticky pattern for a real draw that can be nothing else, and so needs none of those words. */
  bare?: RegExp;

  /** `typed` is what the GM read off real dice or cards; empty leaves it to `random`. The state starts as null. */
  draw(
    drawer: Drawer<D>,
    state: InitiativeState,
    typed: string,
    random: Random,
  ): { draw: Draw; state: InitiativeState };
  /** Takes back draws: of those who have `left`, or that were `mistaken`. */
  takeBack?(state: InitiativeState, draws: Draw[], why: 'left' | 'mistaken'): InitiativeState;
  /** Takes back the draws of a finished round. Without it, the order lasts for the whole fight. */
  endRound?(state: InitiativeState, draws: Draw[]): InitiativeState;
  /** The effects that a draw has on whoever holds it. */
  grants?(draw: Draw): Source | null;
  /** What a draw brings those on its side. */
  gifts?(draw: Draw, drawer: CharacterKind, side: Bearer<S>[]): AimedChange[];
  /** Whether someone who is out, and has a roll to make on their turn, draws for it. Else it comes last. */
  drawsWhileOut?: boolean;
  /** Paying for another draw. */
  redraw?: { label: string; words: string[]; cost(who: number): AimedChange };
  remark?(state: InitiativeState): string;
  /** The condition that puts someone first when the next round starts, and the one that then keeps them there. */
  lead?: { claimed: string; held: string };
}

/** Spending a roll's boon. */
export interface PurchaseRules {
  /** One for each side that has a boon to spend. */
  priceLists(record: TestRecord, context: FollowUpContext): PriceList[];
  changes(record: TestRecord, purchase: Purchase): AimedChange[];
}

/** Lists that the GM keeps among the house rules. */
export interface ListRules {
  /** The house rules of a new campaign. */
  starting: HouseRules;
  /** Refuses edited lists that cannot be played with. */
  check(houseRules: HouseRules): void;
  /** Reads what was typed or pasted at a place in them. */
  write(
    houseRules: HouseRules,
    path: Edit['path'],
    text: string,
    rules: Rules,
  ): { houseRules: HouseRules; label: string };
  effectWords(houseRules: HouseRules, rules: Rules): Record<string, string>;
  /** Adds another campaign's lists, which started as `theirStart`. `words` count what comes in, and are empty for nothing. */
  merge(
    own: HouseRules,
    theirs: HouseRules,
    theirStart: HouseRules,
  ): { houseRules: HouseRules; words: string; remarks: string[] };
}

/** One edition of one rule system. Everything in it is pure. */
export interface Rules<S extends Sheet = Sheet, D extends DiceSet = DiceSet> {
  facts: EditionFacts;
  /** The house rules that a new challenge takes from the campaign's. */
  challengeRules?(houseRules: HouseRules): ChallengeRules;
  /** The usual kind first. */
  challenges: ChallengeKind[];
  /** Where a reroll can be paid for: how often someone can, and what becomes of a botch. */
  rerolls?: { spare(sheet: S): number; botch(houseRules: HouseRules): Contender['botch'] };
  conditions: ConditionRules;
  vocabulary: Vocabulary;
  sayings: Sayings;
  tables: Tables;
  /** By trait: the one that usually opposes it, where that is another. */
  opposedBy: Record<string, string>;
  /** The least total with which the acting side of an opposed roll can win. */
  opposedFloor?: number;
  options: Option[];
  moves: Move<S>[];
  sheets: SheetRules<S>;
  tests: TestRules<S, D>;
  odds: OddsRules<D>;
  damage: DamageRules<S>;
  initiative: InitiativeRules<S, D>;
  resources: Resource<S>[];
  actions: Action<S>[];
  followUps: FollowUp[];
  purchases?: PurchaseRules;
  lists?: ListRules;
  /** The `?` sheet. A definition gives only the rows that belong to no single mechanic. */
  help: HelpLine[];
}

type Derivable = 'conditions' | 'actions' | 'options' | 'redraw' | 'partyMoves' | 'holdings' | 'leastHarm';
type Definition<S extends Sheet, D extends DiceSet> = Omit<Rules<S, D>, 'facts'> & {
  facts: Omit<EditionFacts, Derivable | 'challenge'> & {
    challenge: Omit<EditionFacts['challenge'], 'kinds'>;
  };
};

/** Completes the facts from the mechanics, so that the buttons and the `?` sheet cannot differ from the line. */
export function defineRules<S extends Sheet, D extends DiceSet>({
  help,
  ...rules
}: Definition<S, D>): Rules<S, D> {
  const mechanics = [
    ...rules.actions,
    ...rules.followUps,
    ...rules.moves,
    ...rules.resources,
    ...rules.challenges,
    rules.initiative,
  ];
  return {
    ...rules,
    facts: {
      ...rules.facts,
      conditions: Object.keys(rules.conditions).filter((name) => !rules.conditions[name]?.unlisted),
      actions: rules.actions.map(({ facts }) => facts),
      options: rules.options.map(factsOf),
      redraw: rules.initiative.redraw?.label ?? null,
      partyMoves: rules.moves.flatMap(({ kind, forParty }) => (forParty ? { kind, title: forParty } : [])),
      holdings: rules.resources.flatMap(({ style, inByline, field, name }) =>
        style === 'reward' && !inByline ? { field, name } : [],
      ),
      challenge: { ...rules.facts.challenge, kinds: rules.challenges.map(({ facts }) => facts) },
      leastHarm: rules.damage.leastHarm,
    },
    help: [
      ...help,
      ...mechanics.flatMap((mechanic) => (mechanic.help ? [mechanic.help] : [])),
      ...GENERAL_HELP,
    ],
  };
}
