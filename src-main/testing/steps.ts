// The steps of random histories. A new command gets a row here, and all three properties then play it.
import { hasCondition } from '../rules/conditions.ts';

export const EDITIONS = { 'dragon-age': 'age', 'savage-deluxe': 'savage', 'savage-adventure': 'savage' };
const PIXELS = ['iVBORw0KGgo=', 'iVBORw0KGgp='].map((base64) => `data:image/png;base64,${base64}`);
export const ENDLESS = { goal: 40, failureLimit: 20 };
/** Steps that are possible only just after another, which they follow half of the time. */
export const SEQUELS = {
  undo: 'redo',
  prepare: 'startAs',
  startAs: 'withdraw',
  task: 'realCard',
  realCard: 'letPass',
  letPass: 'deal',
  encounter: 'botchIt',
  botchIt: 'wounds',
  end: 'clear',
  extrasOne: 'confirm',
  takes: 'apply',
  out: 'survive',
  survive: 'injury',
  death: 'heal',
  bleed: 'stabilize',
  stabilize: 'death',
  charm: 'persuade',
  stun: 'unstun',
  testOfNerve: 'distracted',
  distracted: 'vulnerable',
  persuade: 'charismatic',
  burst: 'reload',
  prone: 'stand',
  doubles: 'stunt',
  stunt: 'takeBack',
  blast: 'resist',
  resist: 'damage',
  knit: 'healing',
  healing: 'apply',
  lastBreath: 'succumb',
  learnStun: 'castStun',
  castStun: 'resistPower',
  grapple: 'breakFree',
  initiative: 'wait',
  wait: 'interrupt',
  fight: 'unseenBlow',
  unseenBlow: 'unseenHarm',
  unseenHarm: 'catchUp',
  stepOut: 'rejoin',
  bind: 'breakFree',
  loose: 'applyAll',
  fiery: 'halve',
  bleeding: 'staunch',
};

const anyOf = (c, table, which = () => true) => c.one(c.game.campaign[table].all().filter(which))?.id ?? 9999;
const isDealt = ({ status, deals }) => status === 'running' && deals.length > 0;
const running = ({ status }) => status === 'running';
const edit = (id, path, value) => ({ id, path, value });
const isTest = ({ record }) => record.kind === 'test';

/** Each kind of step: its call, how often it comes, and its input. */
const ANY_SYSTEM = {
  test: ['rolls.test', 3, (c) => c.test()],
  counted: ['rolls.test', 3, (c) => c.test({ challenge: c.challenge(running) })],
  opposed: ['rolls.test', 1, (c) => c.test({ form: 'opposed', sides: [c.side(), c.side()] })],
  party: ['rolls.test', 1, (c) => c.test({ form: 'party', sides: [1, 2, 3].map((id) => c.side({ id })) })],
  byMember: ['rolls.test', 2, (c) => c.test({ sides: [c.side(c.character(({ group }) => group))] })],
  standIn: [
    'rolls.test',
    1,
    (c) => c.test({ sides: [{ who: { name: 'Barkeep', rating: c.game.rules.facts.ratingExample } }] }),
  ],
  dice: [
    'rolls.dice',
    1,
    (c) => ({ notation: '2d6', who: { id: c.someone().id }, visibility: c.visibility }),
  ],
  restoring: [
    'rolls.dice',
    1,
    (c) => ({
      notation: 'd6',
      who: { id: c.someone().id },
      restores: c.table.desk.game.rules.resources.find(({ style }) => style === 'gauge').field,
      visibility: c.visibility,
    }),
  ],
  again: ['rolls.repeat', 1, () => ({})],
  attack: ['rolls.test', 8, (c) => c.action('attack')],
  cast: [
    'rolls.test',
    2,
    (c) =>
      c.action(
        'cast',
        c.character(({ sheet }) => (sheet.spells ?? sheet.powers).length),
      ),
  ],
  together: [
    'rolls.test',
    3,
    (c) =>
      c.test({
        form: 'party',
        sides: c
          .one([[1, 2, 3], [6, 7], c.ids(c.character(({ group }) => group))])
          .map((id) => c.side({ id })),
        tn: null,
        purpose: { kind: 'attack', item: 'Unarmed', targets: c.one([[5], [4, 5]]) },
      }),
  ],
  takes: [
    'rolls.damage',
    4,
    (c) => ({
      notation: c.one(['2d6', '3d6', '9']),
      targets: c.pair(),
      heals: c.die(4) === 1,
      visibility: c.visibility,
    }),
  ],
  damage: ['rolls.followUp', 10, async (c) => ({ ...(await c.followUp('damage')), modifier: c.die(6) })],
  apply: ['rolls.followUp', 8, (c) => c.followUp('apply')],
  reroll: ['rolls.followUp', 2, (c) => c.followUp('reroll')],

  arrows: [
    'rewards.give',
    1,
    (c) => ({ ids: [c.one([1, 2, 3])], things: [{ item: c.one(['Arrow', 'Bullet']), amount: 2 }] }),
  ],
  defend: ['characters.move', 1, (c) => c.move('defend')],
  prone: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'Prone' })],
  stand: ['characters.move', 1, (c) => c.move('stand', (one) => hasCondition(one, 'Prone'))],
  manoeuvre: ['rolls.test', 5, async (c) => c.withOption(await c.action('attack'))],
  amendOption: [
    'rolls.amend',
    2,
    async (c) => {
      const entry = c.roll(isTest);
      return { entry, options: c.option((await c.table.try('rolls.options', entry)).value ?? []) };
    },
  ],
  treat: ['rolls.test', 2, (c) => c.action('heal')],

  amendModifier: ['rolls.amend', 4, (c) => ({ entry: c.roll(), modifier: c.one([-6, -4, -1, 2, 5]) })],
  amendWho: ['rolls.amend', 3, (c) => ({ entry: c.roll(isTest), side: 0, who: c.oldHand().id })],
  amendTarget: [
    'rolls.amend',
    2,
    (c) => ({
      entry: c.roll(({ record }) => record.damage ?? record.purpose?.targets.length),
      targets: [c.oldHand().id, ...(c.die(3) === 1 ? [c.oldHand().id] : [])],
    }),
  ],
  amendTrait: ['rolls.amend', 1, (c) => ({ entry: c.roll(isTest), trait: c.trait })],
  strike: ['log.strike', 5, (c) => ({ entry: c.entry(({ struck }) => !struck) })],
  restore: ['log.restore', 3, (c) => ({ entry: c.entry(({ struck }) => struck === 'struck') })],
  reveal: [
    'log.reveal',
    2,
    (c) => ({ entry: c.roll(({ visibility }) => visibility !== 'public'), as: c.one(['public', 'veiled']) }),
  ],
  revealLatest: ['log.reveal', 1, () => ({})],
  conceal: ['log.conceal', 2, (c) => ({ entry: c.roll() })],
  note: ['log.note', 1, () => 'Markednote'],
  sharedNote: ['log.shareNote', 1, () => 'The bell rang'],
  lasting: [
    'characters.addCondition',
    1,
    (c) => ({ ids: [c.someone().id], name: 'Warded +2 armor', rounds: 2 }),
  ],

  hurt: ['characters.hurt', 2, (c) => ({ ids: [c.someone().id], amount: c.one([1, 2, 9]) })],
  heal: ['characters.heal', 3, (c) => ({ ids: [c.someone().id], amount: c.one([1, 3, 12]) })],
  out: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'out' })],
  condition: [
    'characters.addCondition',
    2,
    (c) => ({
      ids: [c.someone().id],
      name: c.one(c.game.rules.facts.conditions),
      rounds: c.one([null, 1, 2]),
    }),
  ],
  lift: [
    'characters.removeCondition',
    1,
    (c) => {
      const { id, conditions } = c.character(({ conditions }) => conditions.length);
      return { ids: [id], name: conditions[0]?.name ?? 'Nothing' };
    },
  ],
  armor: ['characters.edit', 1, (c) => edit(c.someone().id, ['sheet', 'armor'], c.die(5) - 1)],
  armorOfAll: [
    'characters.editAll',
    1,
    (c) => ({ ids: c.ids(c.character()), path: ['sheet', 'armor'], value: c.die(3) }),
  ],
  effects: [
    'characters.setEffects',
    1,
    (c) => ({
      id: c.one([1, 2]),
      path: ['gear', 0],
      words: c.one(['+1 all rolls', '+2 damage from behind', '+2 damage', 'armor +2', '']),
    }),
  ],
  typedIn: [
    'import.addToSheet',
    1,
    (c) => ({ id: c.someone().id, list: 'weapons', text: `${c.fresh('Club')} (2d6)` }),
  ],

  hide: [
    'characters.setHidden',
    2,
    (c) => ({ ids: c.ids(c.one([c.someone(), c.character()])), hidden: true }),
  ],
  unhide: [
    'characters.setHidden',
    3,
    (c) => ({ ids: c.ids(c.character(({ hidden }) => hidden)), hidden: false }),
  ],
  alias: [
    'characters.setAlias',
    2,
    (c) => ({ ids: c.ids(c.one([c.someone(), c.character()])), alias: c.fresh('Mask') }),
  ],
  unmask: ['characters.setAlias', 2, (c) => ({ ids: c.ids(c.character(({ alias }) => alias)), alias: '' })],
  rename: ['characters.edit', 1, (c) => edit(c.character().id, ['name'], c.fresh('Name'))],
  allow: [
    'characters.edit',
    1,
    (c) => edit(c.someone().id, [c.one(['diceWithAlias', 'portraitWithAlias'])], c.die(2) > 1),
  ],
  notes: ['characters.edit', 1, (c) => edit(c.someone().id, ['notes'], 'Markednote')],
  portrait: ['characters.setPortrait', 1, (c) => ({ id: c.someone().id, picture: c.one(PIXELS) })],
  crop: ['characters.edit', 1, (c) => edit(c.someone().id, ['crop'], c.die(100))],
  create: ['characters.create', 1, (c) => ({ name: c.fresh('New'), kind: c.one(['pc', 'ally', 'foe']) })],
  creature: ['characters.edit', 1, (c) => edit(c.one([5, 6]), ['creature'], c.die(2) > 1)],
  duplicate: ['characters.duplicate', 1, (c) => c.someone().id],
  archive: [
    'characters.edit',
    1,
    (c) => edit(c.character(({ id }) => id > 6).id, ['archived'], c.die(2) > 1),
  ],
  several: [
    'fights.addSeveral',
    1,
    (c) => ['thugs', 'hounds'].map((name) => ({ count: c.die(2), name, hidden: c.die(2) > 1 })),
  ],
  stepOut: ['fights.dismiss', 1, () => [4]],
  rejoin: ['fights.addParty', 1],
  group: ['fights.addGroup', 2, (c) => ({ count: 2, name: 'thugs', hidden: c.die(2) > 1 })],
  remove: ['fights.dismiss', 2, (c) => c.ids(c.character(({ inScene }) => inScene))],
  arrive: [
    'fights.enter',
    1,
    (c) => ({ id: c.character(({ inScene }) => !inScene).id, hidden: c.die(2) > 1 }),
  ],
  enter: ['characters.edit', 2, (c) => edit(c.character(({ inScene }) => !inScene).id, ['inScene'], true)],

  fight: ['fights.start', 2],
  endFight: ['fights.end', 1],
  next: ['fights.next', 12],
  loose: ['rolls.damage', 1, (c) => ({ notation: '2d6', targets: [c.someone().id] })],
  applyAll: ['rolls.followUp', 1, async (c) => ({ ...(await c.followUp('applyAll')), entry: null })],
  fiery: ['rolls.damage', 1, (c) => ({ notation: '3d6', targets: [c.someone().id] })],
  halve: ['rolls.followUp', 1, (c) => c.followUp('halve')],
  unseenBlow: [
    'rolls.damage',
    1,
    (c) => ({ notation: '14', targets: [c.one([1, 2])], visibility: 'secret' }),
  ],
  unseenHarm: ['rolls.followUp', 1, (c) => c.followUp('apply')],
  catchUp: ['fights.catchUp', 1],
  nextRound: ['fights.nextRound', 1],
  initiative: [
    'fights.setInitiative',
    1,
    (c) => [{ character: c.someone().id, typed: c.game.rules.facts.packsFaces ? '654' : 'joker' }],
  ],
  move: ['fights.move', 1, (c) => ({ character: c.someone().id, by: c.one([-1, 1]) })],
  wait: ['fights.hold', 2, (c) => c.someone().id],
  act: ['fights.act', 1, (c) => c.someone().id],

  prepare: ['challenges.create', 1, (c) => ({ title: c.fresh('Plot'), secret: c.die(3) === 1, ...ENDLESS })],
  start: ['challenges.start', 3, (c) => c.challenge()],
  startAs: [
    'challenges.startAs',
    1,
    (c) => ({
      id: c.challenge(({ status, kind }) => status === 'prepared' && kind === 'test'),
      ...c.one([
        { shape: 'each', participants: [1, 2, 5, 6] },
        { shape: 'race', teams: [[1, 2], [5], [6]] },
      ]),
    }),
  ],
  withdraw: [
    'challenges.withdraw',
    1,
    (c) => ({
      id: c.challenge((one) => running(one) && one.shape !== 'together'),
      ids: [c.one([1, 2, 5, 6])],
    }),
  ],
  adjust: [
    'challenges.adjust',
    1,
    (c) => ({ id: c.challenge(running), tally: c.one(['progress', 'failures']), by: c.one([1, 2, -1]) }),
  ],
  pause: ['challenges.pause', 1, (c) => c.challenge(running)],
  retitle: ['challenges.edit', 1, (c) => edit(c.challenge(), ['title'], c.fresh('Title'))],
  harden: ['challenges.resize', 1, (c) => ({ id: c.challenge(), ...ENDLESS, tnShift: c.one([1, 1000]) })],
  copy: ['challenges.duplicate', 1, (c) => c.challenge()],
  discard: ['challenges.remove', 1, (c) => c.challenge(({ status }) => status === 'prepared')],
  end: [
    'challenges.end',
    2,
    (c) => ({ id: c.challenge(running), ending: c.one(['won', 'lost', 'abandoned']) }),
  ],
  clear: ['challenges.clear', 1, (c) => c.challenge(({ ruling, status }) => ruling && status === 'running')],

  setting: ['settings.edit', 1, (c) => ({ path: ['showTn'], value: c.die(2) > 1 })],
  tvSwitch: ['settings.edit', 1, (c) => ({ path: [c.one(['showHeroes', 'showFoes'])], value: c.die(3) > 1 })],
  picture: ['settings.setPicture', 1, (c) => c.one(PIXELS)],
  session: ['sessions.start', 1],
  endSession: ['sessions.end', 1],
  newScene: ['scenes.create', 1, (c) => c.fresh('Markednote')],
  sceneNotes: ['scenes.edit', 1, (c) => edit(anyOf(c, 'scenes'), ['notes'], c.fresh('> Markednote'))],
  sceneTitle: ['scenes.edit', 1, (c) => edit(anyOf(c, 'scenes'), ['title'], c.fresh('Act'))],
  moveScene: ['scenes.move', 1, (c) => ({ id: anyOf(c, 'scenes'), by: c.one([-1, 1]) })],
  copyScene: ['scenes.duplicate', 1, (c) => anyOf(c, 'scenes')],
  dropScene: ['scenes.remove', 1, (c) => anyOf(c, 'scenes', ({ id }) => id > 2)],
  toCast: [
    'scenes.addToCast',
    1,
    (c) => ({
      id: anyOf(c, 'scenes'),
      members: [{ character: null, name: 'thugs', count: 2, hidden: c.die(2) > 1 }],
    }),
  ],
  sceneChallenge: [
    'scenes.addChallenge',
    1,
    (c) => ({ id: anyOf(c, 'scenes'), title: c.game.campaign.challenges.all().at(-1)?.title }),
  ],
  play: ['scenes.play', 1, (c) => anyOf(c, 'scenes')],
  bringOn: ['scenes.bringOn', 1, (c) => ({ id: anyOf(c, 'scenes'), place: c.die(2) - 1 })],
  handout: [
    'handouts.create',
    1,
    (c) => ({
      name: 'Markednote',
      ...c.one([{ text: 'A letter' }, { picture: { large: PIXELS[0], small: PIXELS[1] } }]),
    }),
  ],
  nameHandout: ['handouts.edit', 1, (c) => edit(anyOf(c, 'handouts'), ['name'], c.fresh('Markednote'))],
  dropHandout: ['handouts.remove', 1, (c) => anyOf(c, 'handouts')],
  showHandout: [
    'stage.show',
    1,
    (c) =>
      c.one([
        { kind: 'handout', id: anyOf(c, 'handouts') },
        { kind: 'text', text: 'Fog' },
        { kind: 'break' },
      ]),
  ],
  showPortrait: ['stage.show', 2, (c) => ({ kind: 'portrait', id: c.someone().id })],
  putAway: ['stage.putAway', 1],
  counter: [
    'counters.create',
    1,
    (c) => c.one([{ name: c.fresh('Markednote') }, { name: c.fresh('Clock'), size: 4, secret: false }]),
  ],
  counterSecrecy: [
    'counters.edit',
    1,
    (c) =>
      edit(
        anyOf(c, 'counters', ({ name }) => !name.includes('Marked')),
        ['secret'],
        c.die(2) > 1,
      ),
  ],
  tick: ['counters.tick', 1, (c) => ({ id: anyOf(c, 'counters'), by: c.one([1, 2, -1]) })],
  dropCounter: ['counters.remove', 1, (c) => anyOf(c, 'counters')],
  reward: [
    'rewards.give',
    2,
    (c) => ({
      ids: c.pair(),
      things: [
        c.one([
          { resource: c.one(c.game.rules.facts.holdings).field, amount: c.one([1, 7, -1]) },
          { item: 'Torch', amount: c.one([2, -1]) },
          { item: c.one(['Plate (+6)', 'Chain mail (+3)', 'Ring (+1 Armor)']), amount: c.one([1, -1]) },
        ]),
      ],
    }),
  ],
  showAgain: ['stage.showAgain', 1, (c) => c.roll()],
  rest: ['stage.rest', 1],
  hold: ['tv.hold', 2, () => true],
  release: ['tv.hold', 4, () => false],
  undo: ['history.undo', 3],
  redo: ['history.redo', 3],
  restart: [null, 1],
};

const OWN = {
  age: {
    halfArmor: ['rolls.followUp', 2, (c) => c.followUp('armor')],
    doubles: ['rolls.test', 4, async (c) => ({ ...(await c.action('attack')), faces: '6 6 5' })],
    stunt: ['rolls.followUp', 8, (c) => c.pick('stunt')],
    takeBack: ['rolls.followUp', 2, (c) => c.pick('stunt', true)],
    favoured: [
      'import.addToSheet',
      1,
      (c) => ({ id: c.someone().id, list: 'favoured', text: `${c.one(['Mighty Blow', 'Knock Prone'])} -1` }),
    ],
    list: [
      'settings.write',
      1,
      (c) => ({
        path: ['any'],
        text: `${c.fresh('Trick')} 1: ${c.one(['Prone', '+2 damage', '+1 all rolls'])}`,
      }),
    ],
    blast: ['rolls.test', 3, (c) => c.casting(c.one(['Cinder Wave', 'Cinder Wave', 'Ember Dart']))],
    resist: ['rolls.followUp', 3, (c) => c.followUp('resist')],
    knit: ['rolls.test', 1, (c) => ({ ...c.casting('Knit Flesh'), options: { cost: c.one([2, 4]) } })],
    healing: ['rolls.followUp', 2, (c) => c.followUp('healing')],
    aim: ['characters.move', 1, (c) => c.move('aim', ({ id }) => id < 3)],
    breather: ['characters.move', 1, (c) => ({ ...c.move('breather'), ids: [1, 2, 3, 4] })],
    sleep: ['characters.move', 2, (c) => ({ ...c.move('sleep'), ids: [1, 2, 3, 4] })],
    meditate: ['characters.move', 1, (c) => ({ ...c.move('meditate'), ids: [3], hours: c.die(2) })],
    lastBreath: ['characters.addCondition', 1, (c) => ({ ids: [c.one([1, 2])], name: 'Dying', rounds: 1 })],
    succumb: ['characters.move', 1, (c) => c.move('succumb', (one) => hasCondition(one, 'Dying'))],
    untrained: ['characters.edit', 1, (c) => edit(2, ['sheet', 'armorTrained'], c.die(2) > 1)],
    typedHealth: [
      'characters.edit',
      1,
      (c) => edit(c.someone().id, ['sheet', c.one(['health', 'maxHealth'])], 10 + c.die(15)),
    ],
    typedMana: ['resources.set', 1, (c) => ({ resource: 'mana', id: 3, value: c.die(9) })],
    mana: ['resources.give', 1, () => ({ resource: 'mana', ids: [3], amount: 12 })],
  },
  savage: {
    task: [
      'challenges.create',
      1,
      (c) => ({
        title: c.fresh('Plot'),
        kind: 'task',
        goal: 40,
        rounds: 30,
        participants: [1, 2, 6],
        approaches: [{ trait: c.trait, tn: 1 }],
        start: true,
      }),
    ],
    deal: ['challenges.nextRound', 1, (c) => c.challenge(isDealt)],
    realCard: [
      'challenges.setCards',
      1,
      (c) => ({
        id: c.challenge(isDealt),
        cards: [{ character: c.one([1, 2]), typed: c.one(['5C', 'KH', 'joker']) }],
      }),
    ],
    letPass: ['challenges.pass', 1, (c) => ({ id: c.challenge(isDealt), ids: [c.one([1, 2, 6])] })],
    draw: ['stage.draw', 1, (c) => ({ secret: c.die(2) > 1 })],
    benny: ['rolls.followUp', 4, (c) => c.followUp('benny')],
    soak: ['rolls.followUp', 6, (c) => c.followUp('soak')],
    support: ['rolls.test', 3, (c) => c.action('support')],
    groupRoll: [
      'rolls.test',
      1,
      (c) =>
        c.action(
          'group',
          c.character(({ group }) => group),
        ),
    ],
    unshake: ['rolls.test', 2, (c) => c.due('recover')],
    payToUnshake: [
      'characters.move',
      2,
      (c) => c.move('payToRecover', ({ conditions }) => conditions.length),
    ],

    burst: [
      'rolls.test',
      1,
      (c) =>
        c.test({
          sides: [c.side({ id: 3 })],
          purpose: { kind: 'attack', item: 'Drum Gun', targets: [5] },
          options: { rof: 3 },
        }),
    ],
    reload: ['characters.move', 1, (c) => c.move('reload', ({ id }) => id === 3)],
    declare: ['characters.declare', 1, (c) => ({ ids: [c.someone().id], options: { actions: 2 } })],
    run: ['characters.move', 1, (c) => c.move('run')],
    aim: ['characters.move', 1, (c) => c.move('aim')],
    hour: ['characters.move', 1, (c) => ({ ...c.move('hour'), ids: [1, 2, 3, 4] })],
    sleep: ['characters.move', 1, (c) => ({ ...c.move('sleep'), ids: [1, 2, 3, 4] })],
    raise: [
      'characters.raise',
      1,
      (c) => ({ id: c.one([1, 2]), trait: 'Riding', rating: c.one(['d6', 'd8']) }),
    ],
    light: ['settings.setAmbient', 1, (c) => c.one(['dim', 'dark', null])],
    mend: [
      'rolls.test',
      1,
      async (c) => ({
        ...(await c.action('mend')),
        sides: [c.side(c.character(({ sheet }) => sheet.wounds > 0))],
      }),
    ],
    bleeding: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'Bleeding Out' })],
    staunch: [
      'rolls.test',
      1,
      async (c) => ({
        ...(await c.action('staunch')),
        purpose: { kind: 'staunch', targets: [c.character((one) => hasCondition(one, 'Bleeding Out')).id] },
      }),
    ],
    frighten: [
      'rolls.dice',
      1,
      (c) => ({
        notation: 'd20',
        label: 'Fear Table',
        who: { id: c.someone().id },
        visibility: c.visibility,
      }),
    ],
    evade: ['rolls.test', 1, (c) => c.action('evade')],
    push: ['rolls.test', 1, (c) => c.action('push')],
    interrupt: [
      'rolls.test',
      1,
      (c) => {
        const holding = c.game.campaign.fight?.order.find(({ onHold }) => onHold)?.members ?? [];
        return c.action(
          'interrupt',
          c.character(({ id }) => holding.length === 0 || holding.includes(id)),
        );
      },
    ],
    fear: ['rolls.test', 1, (c) => c.action('fear')],
    testOfNerve: [
      'rolls.test',
      2,
      async (c) => ({ ...(await c.action('test')), sides: [{ ...c.side(), trait: 'Taunt', modifier: 6 }] }),
    ],
    survive: [
      'rolls.test',
      2,
      async (c) => ({ ...(await c.due('survive')), faces: c.one(['', '1 1', '5 2']) }),
    ],
    injury: ['rolls.followUp', 2, (c) => c.followUp('injury')],
    bleed: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'Bleeding Out' })],
    stabilize: ['rolls.test', 2, async (c) => ({ ...(await c.due('stabilize')), tn: c.one([4, 30]) })],
    death: ['rolls.followUp', 2, (c) => c.followUp('death')],
    edge: [
      'characters.edit',
      2,
      (c) => edit(c.someone().id, ['sheet', 'edges'], [{ name: c.one(c.game.rules.facts.features.edges) }]),
    ],
    woundCap: ['settings.edit', 1, (c) => ({ path: ['houseRules', 'woundCap'], value: c.die(2) > 1 })],
    bennies: [
      'resources.give',
      3,
      (c) => ({ resource: 'bennies', ids: [c.one([null, c.someone().id])], amount: c.one([-2, -1, 1, 99]) }),
    ],
    typedPool: [
      'resources.set',
      1,
      (c) => ({ resource: 'bennies', id: c.one([null, c.someone().id]), value: c.die(3) - 1 }),
    ],
    typedWounds: ['characters.edit', 1, (c) => edit(c.someone().id, ['sheet', 'wounds'], c.die(3) - 1)],
    fatigue: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'Fatigued' })],
  },
};

const OWN_EDITION = {
  'savage-adventure': {
    encounter: [
      'challenges.create',
      1,
      (c) => ({ title: c.fresh('Plot'), kind: 'encounter', houseRules: { dangerous: true }, start: true }),
    ],
    botchIt: [
      'rolls.test',
      1,
      (c) =>
        c.test({
          sides: [c.side({ id: c.one([1, 2]) })],
          challenge: c.challenge((one) => running(one) && one.kind === 'encounter'),
          faces: '1 1',
        }),
    ],
    wounds: ['rolls.followUp', 1, (c) => c.followUp('wounds')],
    learnStun: ['import.addToSheet', 1, () => ({ id: 4, list: 'powers', text: 'Stun (0 PP)' })],
    castStun: [
      'rolls.test',
      1,
      (c) =>
        c.test({
          sides: [{ who: { id: 4 }, modifier: 6 }],
          purpose: { kind: 'cast', item: 'Stun', targets: c.pair() },
        }),
    ],
    resistPower: ['rolls.followUp', 1, (c) => c.followUp('resist')],
    stun: ['characters.addCondition', 1, (c) => ({ ids: [c.someone().id], name: 'Stunned' })],
    unstun: ['rolls.test', 1, (c) => c.due('unstun')],
    distracted: ['rolls.followUp', 1, (c) => c.followUp('distracted')],
    vulnerable: ['rolls.followUp', 1, (c) => c.followUp('vulnerable')],
    charm: ['characters.edit', 2, () => edit(1, ['sheet', 'hindrances'], [{ name: 'Charismatic' }])],
    persuade: ['rolls.test', 2, (c) => c.test({ sides: [{ who: { id: 1 }, trait: 'Persuasion' }] })],
    charismatic: ['rolls.followUp', 1, (c) => c.followUp('charismatic')],
    grapple: ['rolls.test', 2, (c) => c.action('grapple')],
    bind: [
      'characters.addCondition',
      1,
      (c) => ({ ids: [c.someone().id], name: c.one(['Bound', 'Entangled']) }),
    ],
    breakFree: [
      'rolls.test',
      1,
      async (c) => ({
        ...(await c.action('breakFree')),
        sides: [c.side(c.character((one) => hasCondition(one, 'Bound') || hasCondition(one, 'Entangled')))],
      }),
    ],
    buyPoints: ['characters.move', 1, (c) => c.move('buyPowerPoints', ({ id }) => id === 4)],
    redraw: ['fights.redraw', 1, (c) => ({ character: c.someone().id })],
    extrasOne: [
      'rolls.test',
      1,
      (c) => c.test({ sides: [c.side(c.character(({ sheet }) => !sheet.wildCard))], faces: '1' }),
    ],
    confirm: [
      'rolls.followUp',
      2,
      async (c) => ({ ...(await c.followUp('confirm')), faces: c.one(['1', '4']) }),
    ],
  },
};

export function stepsOf(edition) {
  return { ...ANY_SYSTEM, ...OWN[EDITIONS[edition]], ...OWN_EDITION[edition] };
}
