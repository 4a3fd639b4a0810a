import { plusOrNothing } from '#shared/words';
import { afterEach, expect, test, vi } from 'vitest';
import { seriesOf, sum, throwsOf } from '#shared/roll';
import { Operations } from '../../campaign/operations.ts';
import { progressOf } from '../../model/progress.ts';
import { findCharacter } from '../../model/roster.ts';
import { overHistories, tableFor } from '../../testing/histories.ts';
import { EDITIONS } from '../../testing/steps.ts';
import { keepDealt } from '../challenges/deals.ts';
import { passFightEnd, spentRound, startTurn } from '../fights/time.ts';
import { hitsOf } from '../../rules/attacks.ts';
import { hasCondition } from '../../rules/conditions.ts';
import { cancel, perform } from '../log/operations.ts';

// One table plays a history with its corrections. Another then plays only what stands, each roll as it finally was,
// and never corrects anything.

vi.mock('../fights/time.ts', { spy: true });
vi.mock('../challenges/deals.ts', { spy: true });

afterEach(() => vi.restoreAllMocks());

const ROLLS = ['rolls.test', 'rolls.repeat'];
const CORRECTIONS = [
  'rolls.amend',
  'log.strike',
  'log.restore',
  'log.reveal',
  'log.conceal',
  'stage.showAgain',
];
/** Who is out decides whose turn it is, so of a fight only what it did to the sheets is played afresh. */
const TURNS = [
  'fights.next',
  'fights.nextRound',
  'challenges.nextRound',
  'fights.setInitiative',
  'fights.move',
  'fights.hold',
  'fights.act',
  'fights.redraw',
];

/** Keeps the steps that stand, with undo and redo as the app has them. */
class Recorder {
  steps = [];
  undone = [];

  constructor(table, edition) {
    Object.assign(this, { table, edition });
    this.look();
  }

  get campaign() {
    return this.table.desk.game.campaign;
  }

  look() {
    this.lastAction = this.campaign.db
      .prepare('SELECT id || changes FROM actions WHERE NOT undone ORDER BY id DESC')
      .pluck()
      .get();
    this.lastOperation = this.campaign.operations.lastId;
    this.lastIds = this.campaign.db
      .prepare("SELECT * FROM sqlite_sequence WHERE name IN ('characters', 'challenges')")
      .all();
    this.challenges = this.campaign.challenges.all();
    this.here = this.campaign.characters.all().flatMap(({ id, inScene }) => (inScene ? id : []));
  }

  after(step) {
    const before = { ...this };
    this.look();
    if (step.kind === 'undo') this.undone.push(this.steps.pop());
    else if (step.kind === 'redo') this.steps.push(this.undone.pop());
    else if (this.lastAction !== before.lastAction) {
      const operations = this.campaign.db
        .prepare('SELECT id, data FROM operations WHERE id > ?')
        .all(before.lastOperation)
        .map(({ id, data }) => ({ id, ...JSON.parse(data) }));
      const left = before.here.filter((id) => !this.here.includes(id));
      const copies = this.challenges.filter(({ id }) => !before.challenges.some((old) => old.id === id));
      this.steps.push({ ...step, operations, left, copies, lastIds: before.lastIds });
      this.undone = [];
    }
  }

  async end() {
    const afresh = new Afresh(await tableFor(this.edition), this.campaign);
    const byItself = [startTurn, passFightEnd, keepDealt, spentRound].map((step) =>
      vi.mocked(step).mockImplementation(() => 0),
    );
    try {
      for (const step of this.steps) await afresh.play(step);
    } finally {
      for (const step of byItself) step.mockReset();
    }
    const stateOf = ({ desk: { game } }) => ({
      sheets: this.campaign.characters.all().map(({ id }) => {
        const { sheet, conditions } = findCharacter(game, id);
        return { id, sheet, conditions };
      }),
      pools: game.campaign.pools,
      tallies: game.campaign.challenges
        .all()
        .map((challenge) => progressOf(game, { ...challenge, secret: true }).tally),
    });
    expect(stateOf(this.table)).toEqual(stateOf(afresh.table));
    afresh.table.desk.release();
  }
}

function facesOf(throws) {
  return throws.map(({ outcome }) => outcome.dice.map((die) => sum(die.faces)).join(' ')).join(' / ');
}

class Afresh {
  /** From a series in the corrected campaign to its entry here. */
  made = new Map();

  constructor(table, corrected) {
    Object.assign(this, { table, corrected });
    const { game } = table.desk;
    game.rules = { ...game.rules, initiative: { ...game.rules.initiative, gifts: undefined } };
  }

  final(entry) {
    return this.corrected.log
      .series(seriesOf(this.corrected.log.get(entry)))
      .findLast(({ struck }) => !struck);
  }

  /** A roll keeps the modifiers that it had, so it is made with whatever brings its dice to the same totals. */
  async roll(series, request) {
    const entry = this.final(series);
    if (entry?.record.toward?.deal) await this.dealAsThen(entry.record.toward);
    const throws = entry ? throwsOf(entry.record) : [];
    const faces = facesOf(throws);
    if (
      !entry ||
      !(
        await this.table.try(
          ...request(
            entry,
            faces,
            throws.map(() => 0),
          ),
        )
      ).ok
    )
      return;
    const here = throwsOf((await this.table.last()).record);
    await this.table.call('history.undo');
    await this.table.call(
      ...request(
        entry,
        faces,
        throws.map(({ outcome }, side) => outcome.total - here[side].outcome.total),
      ),
    );
    const { id, record } = await this.table.last();
    this.made.set(series, id);
    const resisted =
      record.purpose && record.form === 'opposed' && throws[1].outcome.total - record.sides[1].outcome.total;
    if (resisted) await this.table.call('rolls.amend', { entry: id, side: 1, modifier: resisted });
    const { place, result, dies } = entry.record.purpose?.figures ?? {};
    if (place) await this.table.call('rolls.followUp', { kind: 'injury', entry: id, faces: String(place) });
    if (dies) await this.table.try('rolls.followUp', { kind: 'death', entry: id });
    if (result !== undefined)
      await this.table.try('rolls.followUp', { kind: ['distracted', 'vulnerable'][result], entry: id });
    const confirmation = throws
      .map(({ attempts, counting }) => attempts[counting].confirmation)
      .find(Boolean);
    if (confirmation && record.toward?.kind === 'encounter')
      await this.table.call('rolls.followUp', { kind: 'wounds', entry: id, faces: String(confirmation) });
    else if (throws.some(({ attempts, counting }) => attempts[counting].confirmation === 1))
      await this.table.call('rolls.followUp', { kind: 'confirm', entry: id, faces: '1' });
  }

  /** The decks of the two tables differ, so a roll is given the round and the cards that it had. */
  dealAsThen({ id, deal }) {
    const cards = Object.fromEntries(
      Object.entries(deal.cards).map(([who, card]) => [
        who,
        { card, rank: [], dice: [], total: null, real: true },
      ]),
    );
    return this.table.desk.play(({ campaign: { challenges } }) => {
      const deals = Array(deal.round).fill({ shown: 0, cards, passes: [] });
      challenges.put({ ...challenges.get(id), deals });
    });
  }

  test({ record }, faces, modifiers) {
    const { request, tn, toward, sides } = record;
    const asked = request.sides.map((side, at) => ({
      ...side,
      trait: sides[at].check.trait,
      modifier: modifiers[at],
    }));
    return [
      'rolls.test',
      { ...request, sides: asked, tn, faces, challenge: toward?.id ?? 'none', visibility: 'secret' },
    ];
  }

  /** Free dice are played as their total. */
  async freeDice(series) {
    const { actor, label, restores, outcome } = this.final(series)?.record ?? {};
    if (!outcome) return;
    const notation = `d2${plusOrNothing(outcome.total - 1)}`;
    await this.table.call('rolls.dice', { notation, faces: '1', who: { id: actor.id }, label, restores });
    this.made.set(series, (await this.table.last()).id);
  }

  /** Damage is played as its total, provided that the attack hits here too. */
  async damage(series) {
    const entry = this.final(series);
    if (!entry) return;
    if (entry.parent !== null) {
      const { record } = this.final(entry.parent);
      const attack = this.table.desk.game.campaign.log.get(this.made.get(entry.parent) ?? 0);
      const hasOwnTns = record.sides.some(({ tn }) => tn) || record.purpose.kind === 'resist';
      if (!attack || !(hasOwnTns || hitsOf(this.table.desk.game.rules, attack.record).length > 0)) return;
    }
    const { outcome, damage } = entry.record;
    const { ap, armor, heals, targets } = damage;
    await this.table.call('rolls.damage', {
      notation: String(damage.halved ? Math.floor(outcome.total / 2) : outcome.total),
      targets: targets.map(({ id }) => id),
      ap,
      armor,
      heals,
    });
    this.made.set(series, (await this.table.last()).id);
  }

  async followUp({ input: { kind, entry, side }, series, made, operations }) {
    for (const { cause } of operations.filter(({ cause }) => cause?.key === 'hit')) {
      if (this.made.has(cause.entry))
        await this.table.call('rolls.followUp', { kind: 'apply', entry: this.made.get(cause.entry) });
    }

    if (entry === null) return;
    const parent = this.made.get(seriesOf(this.corrected.log.get(entry)));
    const final = this.final(entry);
    if (!parent || !final) return;
    if (kind === 'benny') await this.payBenny(throwsOf(final.record)[side].actor.id);
    if (kind === 'stunt') await this.buy(parent, final.record, operations);
    if (kind === 'resist') await this.resist(series, parent);
    if (kind === 'damage' || kind === 'healing') for (const one of made) await this.damage(one);
    if (kind === 'soak')
      await this.roll(series, ({ record }, faces, [modifier]) => [
        'rolls.followUp',
        { kind, entry: parent, who: record.sides[0].actor.id, faces, modifier },
      ]);
  }

  /** A stunt is bought as it finally was, where it was last bought. */
  async buy(entry, { purchases }, operations) {
    const standing = operations.filter(({ id }) => this.corrected.operations.get(id).changes.length > 0);
    for (const { name, side, count, target } of purchases) {
      if (standing.some(({ cause }) => cause?.key === `purchase ${side} ${name}`))
        await this.table.try('rolls.followUp', {
          kind: 'stunt',
          entry,
          side,
          picks: [{ name, count, target: target?.id }],
        });
    }
  }

  async resist(series, entry) {
    const throws = this.final(series)?.record.sides;
    const faces = throws && facesOf(throws);
    if (!throws || !(await this.table.try('rolls.followUp', { kind: 'resist', entry, faces })).ok) return;
    const { id, record } = await this.table.last();
    this.made.set(series, id);
    for (const [side, { outcome }] of throws.entries()) {
      const modifier = outcome.total - record.sides[side].outcome.total;
      if (modifier) await this.table.call('rolls.amend', { entry: id, side, modifier });
    }
  }

  /** Whose turn it was has a say in them, and turns are not played here. */
  roundsGiven({ input, operations }) {
    const changes = operations.flatMap((operation) => operation.changes);
    return changes.find(({ change }) => change.condition?.rounds)?.change.condition.rounds ?? input.rounds;
  }

  /** Rolls are secret here, so the public tally could refuse it. */
  adjust({ id, tally, by }) {
    return this.table.desk.play(({ campaign: { challenges, log } }) => {
      const { adjustments = [], ...challenge } = challenges.get(id);
      const step = { progress: 0, failures: 0, [tally]: by, after: log.page(null, 1)[0]?.id ?? 0, shown: 0 };
      challenges.put({ ...challenge, adjustments: [...adjustments, step] });
    });
  }

  payBenny(who) {
    return this.table.try('resources.give', { resource: 'bennies', ids: [who], amount: -1 });
  }

  async play(step) {
    const { call, input, series, operations, left } = step;
    const { desk } = this.table;
    // An id is not given again after an undo.
    for (const row of step.lastIds)
      desk.game.campaign.db.prepare('UPDATE sqlite_sequence SET seq = :seq WHERE name = :name').run(row);
    const lastOperation = desk.game.campaign.operations.lastId;
    const lastChallenge = desk.game.campaign.challenges.all().at(-1)?.id ?? 0;
    const first = series && this.corrected.log.get(series);
    const isStruckEvent = first?.struck === 'struck' && first.record.kind !== 'dice';
    if (call === 'rolls.dice' || input?.kind === 'meditate') await this.freeDice(series);
    else if (ROLLS.includes(call)) await this.roll(series, this.test);
    else if (call === 'rolls.damage') await this.damage(series);
    else if (call === 'challenges.adjust') await this.adjust(input);
    else if (call === 'fights.redraw') await this.payBenny(input.character);
    else if (call === 'rolls.followUp') await this.followUp(step);
    else if (call === 'fights.end') await desk.play(({ campaign }) => void (campaign.fight = null));
    else if (call === 'characters.addCondition' && input.rounds && !isStruckEvent)
      await this.table.try(call, { ...input, rounds: this.roundsGiven(step) });
    else if (![...CORRECTIONS, ...TURNS].includes(call) && !isStruckEvent) await this.table.try(call, input);

    // Rolls are secret here and end no public challenge, so one that was run again has no fresh copy yet.
    for (const copy of step.copies.filter(({ id }) => !desk.game.campaign.challenges.get(id)))
      await desk.play(({ campaign }) => void campaign.challenges.put(copy));
    // Nor does a correction add or take away such a copy.
    for (const { id } of desk.game.campaign.challenges.all())
      if (id > lastChallenge && !step.copies.some((copy) => copy.id === id))
        await desk.play(({ campaign }) => void campaign.challenges.remove(id));
    // Whether a creature needed refreshing was settled by the sheets of the time, so that is played as it was.
    for (const { id } of desk.game.campaign.operations
      .after(lastOperation)
      .filter(({ changes }) => changes[0]?.change.kind === 'refresh'))
      await desk.play((game) => cancel(game, id));
    if (call === 'fights.end' && left.length > 0) await this.table.call('fights.dismiss', left);
    const fromTheFight = operations.filter(
      ({ cause, changes: [first] }) =>
        ['pass', 'refresh'].includes(first?.change.kind) ||
        (TURNS.includes(call) && first?.change.kind === 'recover') ||
        (!cause && first?.change.kind === 'gain'),
    );
    for (const { id } of fromTheFight) {
      const { changes } = this.corrected.operations.get(id);
      const [{ who, change } = {}] = changes;
      // The lead is taken only by someone who has claimed it here too.
      if (change?.kind !== 'recover' || hasCondition(findCharacter(desk.game, who), change.condition))
        await desk.play((game) => perform(game, changes));
    }
  }
}

const playsAsAfresh = (edition) => overHistories(edition, (table) => new Recorder(table, edition));

test.each(Object.keys(EDITIONS))(
  'in %s, a corrected history gives the sheets and tallies of the same history played afresh',
  playsAsAfresh,
);

test('the same property fails on a planted fault: a correction that does not play later operations again', async () => {
  const { after } = Operations.prototype;
  vi.spyOn(Operations.prototype, 'after').mockImplementation(function (id) {
    return after.call(this, id).slice(0, 1);
  });
  await expect(playsAsAfresh('dragon-age')).rejects.toMatchObject({
    cause: { message: expect.stringContaining('to deeply equal') },
  });
});
