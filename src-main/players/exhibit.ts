import type { PublicCounter, PublicExhibit, TableFrame } from '#shared/frame';
import { eventIn, type Entry, type Exhibit } from '#shared/roll';
import type { ReadonlyGame } from '../model/game.ts';
import { personaOf } from '../model/personas.ts';
import { countersAtHand, sceneInPlay } from '../model/scenes.ts';
import { stillInView } from '../model/secrecy.ts';
import { shownUpTo } from '../model/stage.ts';

// What scenes and handouts put on the TV. Each goes up with an entry of the log, so undo and Strike take it down.

function standing({ campaign }: ReadonlyGame, id: number | null): Entry | undefined {
  const entry = id === null ? undefined : campaign.log.get(id);
  return entry?.struck ? undefined : entry;
}

/** Null if it is gone, or would give someone away. */
export function publicExhibit(
  game: ReadonlyGame,
  exhibit: Exhibit,
  size: 'large' | 'small',
): PublicExhibit | null {
  if (exhibit.kind === 'cards') return { kind: 'cards', cards: [...exhibit.cards] };
  if (exhibit.kind === 'break') return { kind: 'break', until: exhibit.until };
  if (exhibit.kind === 'text') return { kind: 'text', text: exhibit.text };
  if (exhibit.kind === 'handout') {
    const handout = game.campaign.handouts.get(exhibit.id);
    if (!handout) return null;
    return handout.picture
      ? { kind: 'picture', picture: handout.picture[size] }
      : { kind: 'text', text: exhibit.text };
  }
  const character = stillInView(game, exhibit.who);
  if (!character) return null;
  const isAllowed = exhibit.portrait !== null && exhibit.portrait === personaOf(character).portrait;
  const sharpest = (size === 'large' && character.largePortrait) || character.portrait;
  return { kind: 'portrait', who: { name: exhibit.who.name, portrait: isAllowed ? sharpest : null } };
}

export function exhibitOnShow(game: ReadonlyGame): PublicExhibit | null {
  const { stage, log } = game.campaign;
  const entry = standing(game, stage.exhibit);
  const event = eventIn(entry, 'show');
  // Loose cards make way for the next roll.
  if (
    event?.exhibit.kind === 'cards' &&
    log.shownBetween(entry?.firstShown ?? 0, shownUpTo(game), 1).length > 0
  )
    return null;
  return event && publicExhibit(game, event.exhibit, 'large');
}

/** The title with which a scene went up, for as long as that entry stands and its game session lasts. */
export function titleOnShow(game: ReadonlyGame, opening: number | null): string | null {
  const entry = standing(game, opening);
  const isRecent = entry?.session === (game.campaign.session?.number ?? null);
  return isRecent ? (eventIn(entry, 'scene')?.title ?? null) : null;
}

export function sceneOnShow(game: ReadonlyGame): { opening: number; scene: TableFrame['scene'] } | null {
  const { opening = null, backdrop: handout = null } = sceneInPlay(game) ?? {};
  const title = titleOnShow(game, opening);
  if (opening === null || title === null) return null;
  const backdrop = game.campaign.handouts.get(handout ?? 0)?.picture?.large ?? null;
  return title || backdrop ? { opening, scene: { title, backdrop } } : null;
}

/** A scene's counters are on the TV only while it is. */
export function countersOnShow(game: ReadonlyGame): { id: number; counter: PublicCounter }[] {
  const isUp = titleOnShow(game, sceneInPlay(game)?.opening ?? null) !== null;
  return countersAtHand(game)
    .filter(({ secret, scene, carried }) => !secret && (scene === null || carried || isUp))
    .map(({ id, name, value, size }) => ({ id, counter: { name, value, size } }));
}
