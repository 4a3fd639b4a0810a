import type { PublicRoll } from '#shared/frame';
import type { RecapFight, RecapItem } from '#shared/paper';
import {
  isRoll,
  rollersOf,
  type Entry,
  type Exhibit,
  type GameEvent,
  type Glimpse,
  type Harm,
  type RollRecord,
} from '#shared/roll';
import { withoutNumber } from '#shared/words';
import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { followersOf } from '../model/log.ts';
import { characterOf, findCharacter } from '../model/roster.ts';
import { namedIn, stillInView, type People } from '../model/secrecy.ts';
import { plural } from '../rules/plurals.ts';
import { publicExhibit } from './exhibit.ts';
import { Highlights } from './highlights.ts';
import { Rewards } from './rewards.ts';

/** Who the players have met in one fight, by character id. */
interface Meeting {
  item: RecapFight;
  foes: Map<number, string>;
  fallen: Map<number, string>;
}

/** "The Kelt" and "6 Smugglers". One out of several `among` the foes is "1 Smuggler". A lone "Orrin 2" keeps the number, since "Orrin" may be someone hidden. */
function together(people: Iterable<[id: number, name: string]>, among: Iterable<string> = []): string[] {
  const met = Map.groupBy(among, withoutNumber);
  const names = [...people].sort(([a], [b]) => a - b).map(([, name]) => name);
  const several = (stem: string): string => stem.replace(/^.+?(?= of |$)/i, (noun) => plural(noun));
  return [...Map.groupBy(names, withoutNumber)].map(([stem, { length, 0: only = stem }]) =>
    length > 1 ? `${length} ${several(stem)}` : (met.get(stem)?.length ?? 0) > 1 ? `1 ${stem}` : only,
  );
}

/** One game session, told from what the players saw of it, in the order in which they did. */
export class Story {
  readonly #game: ReadonlyGame;
  readonly #told: RecapItem[] = [];
  readonly #highlights = new Highlights();
  readonly #rewards: Rewards;
  /** What is shown twice is told once. */
  readonly #exhibits = new Set<string>();
  #fight: Meeting | null = null;

  constructor(game: ReadonlyGame) {
    this.#game = game;
    this.#rewards = new Rewards(game);
  }

  get items(): RecapItem[] {
    this.#closeFight(null);
    // A scene with no public title parts the story only where there is some on both sides.
    const parts = (place: number): boolean =>
      [this.#told[place + 1], this.#told.slice(0, place).find(({ kind }) => kind !== 'scene')].every(
        (item) => item && item.kind !== 'scene',
      );
    const told = this.#told.filter((item, place) => item.kind !== 'scene' || item.title || parts(place));
    return [...told, ...this.#highlights.items, ...this.#rewards.items];
  }

  tell(item: RecapItem): void {
    this.#told.push(item);
  }

  seeRoll(entry: Entry<RollRecord>, people: People, roll: PublicRoll): void {
    const { record, visibility } = entry;
    if (record.kind === 'test') this.#highlights.see(roll);
    const damage = record.kind === 'dice' ? record.damage : null;
    if (!this.#fight || !(damage || (record.kind === 'test' && record.purpose))) return;
    const harms = visibility === 'public' ? (damage?.applied ?? []) : [];
    for (const { id, asGroup } of namedIn(record)) {
      const persona = people[id];
      const harm = harms[damage?.targets.findIndex((target) => target.id === id) ?? -1];
      if (persona && !asGroup)
        this.#meet(
          { id, ...persona },
          Boolean(harm?.out && harm.injury > 0 && !this.#wasKeptUp(entry, id, harm)),
        );
    }
  }

  seeEvent(entry: Entry, event: GameEvent): void {
    if (event.what === 'scene') this.tell({ kind: 'scene', title: event.title });
    else if (event.what === 'show') this.#seeExhibit(event.exhibit);
    else if (event.what === 'changes') this.#rewards.see(entry, event.changes);
    else if (event.what === 'fightBegins' || event.what === 'fightEnds') this.#seeFight(event);
  }

  #seeFight({ what, round, seen }: Extract<GameEvent, { seen: unknown }>): void {
    const begins = what === 'fightBegins';
    // One that ends may have begun in the session before.
    if (begins || !this.#fight) this.#openFight();
    for (const one of seen.filter((glimpse) => stillInView(this.#game, glimpse))) {
      if (!one.out || one.felledBy !== undefined)
        this.#meet(one, one.felledBy !== undefined && this.#stillFells(one.felledBy));
    }
    if (!begins) this.#closeFight(round, seen);
  }

  /** Public damage is told from the roll as it now stands. Whatever else felled someone counts until it is struck or made secret. */
  #stillFells(series: number | null): boolean {
    if (series === null) return true;
    const entry = this.#game.campaign.log.series(series).findLast(({ struck }) => !struck);
    if (!entry || !isRoll(entry)) return entry !== undefined;
    return entry.visibility === 'veiled' || (entry.visibility === 'public' && entry.record.kind === 'test');
  }

  /** By a roll in the open that took enough of that damage back. */
  #wasKeptUp(damage: Entry<RollRecord>, id: number, { before, injury }: Harm): boolean {
    const { gauge } = this.#game.rules.sheets.vitals(characterOf(this.#game, id));
    const moves = followersOf(this.#game, damage)
      .filter(({ record, shown }) => shown !== null && rollersOf(record).some((one) => one.id === id))
      .flatMap(({ results }) => results.flatMap(({ figures }) => figures));
    return moves.some(({ name, by }) => name === gauge.name && before + injury + by < gauge.max);
  }

  #seeExhibit(exhibit: Exhibit): void {
    const seen = publicExhibit(this.#game, exhibit, 'small');
    const key = JSON.stringify(seen);
    if (!seen || seen.kind === 'break' || seen.kind === 'cards' || this.#exhibits.has(key)) return;
    this.#exhibits.add(key);
    if (seen.kind === 'text') return this.tell({ kind: 'text', text: seen.text });
    const picture = this.#game.campaign.pictures.dataUrl(
      seen.kind === 'picture' ? seen.picture : seen.who.portrait,
    );
    if (picture)
      this.tell({ kind: 'picture', picture, caption: seen.kind === 'portrait' ? seen.who.name : '' });
  }

  /** Whoever is disguised is listed with the foes, so that the list does not tell whose side they are on. */
  #meet({ id, name, disguised }: Glimpse, fell: boolean): void {
    if (disguised || findCharacter(this.#game, id)?.kind === 'foe') this.#fight?.foes.set(id, name);
    if (fell) this.#fight?.fallen.set(id, name);
  }

  #openFight(): void {
    this.#closeFight(null);
    this.#fight = {
      item: {
        kind: 'fight',
        foes: [],
        rounds: null,
        fallen: [],
        friendsFallen: [],
        risen: [],
        yielded: [],
        left: [],
      },
      foes: new Map(),
      fallen: new Map(),
    };
    this.tell(this.#fight.item);
  }

  /** `stayed` are those who were in view at its end. */
  #closeFight(rounds: number | null, stayed?: (Glimpse & { out: boolean; yielded?: boolean })[]): void {
    if (!this.#fight) return;
    const { item, foes, fallen } = this.#fight;
    const hasLeft = (id: number): boolean => {
      const foe = characterOf(this.#game, id);
      return !foe.hidden && isUp(this.#game, foe) && !fallen.has(id) && !stayed?.some((one) => one.id === id);
    };
    const left = [...foes].filter(([id]) => stayed && hasLeft(id));
    Object.assign(item, {
      rounds,
      foes: together(foes),
      fallen: together(
        [...fallen].filter(([id]) => foes.has(id)),
        foes.values(),
      ),
      friendsFallen: together([...fallen].filter(([id]) => !foes.has(id))),
      risen: together(
        [...fallen].filter(([id]) => !foes.has(id) && stayed?.some((one) => one.id === id && !one.out)),
      ),
      yielded: together(
        [...foes].filter(([id]) => !fallen.has(id) && stayed?.some((one) => one.id === id && one.yielded)),
        foes.values(),
      ),
      left: together(left, foes.values()),
    });
    this.#fight = null;
  }
}
