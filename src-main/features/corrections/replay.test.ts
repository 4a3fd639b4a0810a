import { afterEach, expect, test, vi } from 'vitest';
import { seriesOf, sum, throwsOf } from '#shared/roll';
import { Operations } from '../../campaign/operations.ts';
import { progressOf } from '../../model/progress.ts';
import { findCharacter } from '../../model/roster.ts';
import { EDITIONS, overHistories, tableFor } from '../../testing/histories.ts';
import { perform } from '../log/operations.ts';

// One table plays a history with its corrections. Another then plays only what stands, each roll as it finally was,
// and never corrects anything.

afterEach(() => vi.restoreAllMocks());

const ROLLS = ['rolls.test', 'rolls.dice', 'rolls.repeat'];
const CORRECTIONS = [
  'rolls.amend',
  'log.strike',
  'log.restore',
  'log.reveal',
  'log.conceal',
  'stage.showAgain',
];
/** Who is out decides whose turn it is, so of a fight only what it did to the sheets is played afresh. */
const TURNS = ['fights.next', 'fights.setInitiative', 'fights.move', 'fights.hold', 'fights.act'];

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
    this.here = this.campaign.characters.all().map(({ id }) => id);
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
      this.steps.push({ ...step, operations, left, lastIds: before.lastIds });
      this.undone = [];
    }
  }

  async end() {
    const afresh = new Afresh(await tableFor(this.edition), this.campaign);
    for (const step of this.steps) await afresh.play(step);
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
    const throws = entry ? throwsOf(entry.record) : [];
    const faces = throws
      .map(({ outcome }) => outcome.dice.map((die) => sum(die.faces)).join(' '))
      .join(' / ');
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
    this.made.set(series, (await this.table.last()).id);
    if (throws.some(({ attempts, counting }) => attempts[counting].confirmation === 1))
      await this.table.call('rolls.followUp', { kind: 'confirm', faces: '1' });
  }

  test({ record }, faces, modifiers) {
    if (record.kind === 'dice') return ['rolls.dice', { notation: '2d6', faces }];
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

  async followUp({ input: { kind, entry, side }, series, operations }) {
    const parent = this.made.get(seriesOf(this.corrected.log.get(entry)));
    const final = this.final(entry);
    if (!parent || !final) return;
    if (operations.some(({ cause }) => cause.key === 'hit'))
      await this.table.call('rolls.followUp', { kind: 'apply', entry: parent });
    if (kind === 'benny') {
      const ids = [throwsOf(final.record)[side].actor.id];
      await this.table.try('resources.give', { resource: 'bennies', ids, amount: -1 });
    }
    if (kind !== 'damage' && kind !== 'soak') return;
    await this.roll(series, ({ record: { damage } }, faces, [modifier]) => [
      'rolls.followUp',
      { kind, entry: parent, faces, modifier, target: damage?.target.id, choice: damage?.armor },
    ]);
  }

  async play(step) {
    const { call, input, series, operations, left } = step;
    const { desk } = this.table;
    // An id is not given again after an undo.
    for (const row of step.lastIds)
      desk.game.campaign.db.prepare('UPDATE sqlite_sequence SET seq = :seq WHERE name = :name').run(row);
    const isStruckEvent = series && this.corrected.log.get(series).struck === 'struck';
    if (ROLLS.includes(call)) await this.roll(series, this.test);
    else if (call === 'rolls.followUp') await this.followUp(step);
    else if (call === 'fights.end') await desk.play(({ campaign }) => void (campaign.fight = null));
    else if (![...CORRECTIONS, ...TURNS].includes(call) && !isStruckEvent) await this.table.try(call, input);

    if (call === 'fights.end' && left.length > 0) await this.table.call('fights.dismiss', left);
    const fromTheFight = operations.filter(
      ({ cause, changes: [first] }) => !cause && ['gain', 'endRound'].includes(first?.change.kind),
    );
    for (const { id } of fromTheFight)
      await desk.play((game) => perform(game, this.corrected.operations.get(id).changes));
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
