import type { Effect, Feature } from '#shared/effects';
import type { Sheet } from '#shared/systems/registry';
import { unlessRefused } from './context.ts';
import { readEffects } from './effect-words.ts';
import { splitBrackets } from './names.ts';
import type { Rules } from './system.ts';

// What gear does for whoever has it.

type Item = Pick<Feature, 'name' | 'note'>;

const WORN =
  /\b(?:armou?r|(?:chain)?mail|(?:breast)?plate|cuirass|corselet|vest|jacket|leathers?)(?: \+\d+)?$/i;
/** Only these names mean armor with no figure beside them. */
const PLAINLY_ARMOR = /\b(?:armou?r|(?:chain|light|heavy|plate|scale) ?mail|breastplate|cuirass)\b/i;
const RATING = /^(?:(?:armou?r(?: rating)?|AR):? ?\+?|\+)(\d{1,2})(?: armou?r)?$/i;
const RATING_LAST = /^(.+) (\+\d+ armou?r)$/i;

/** An item that was given on the line has its description in its name. */
function described({ name, note }: Item): Item {
  const [bare = name, about = note] = note
    ? []
    : (splitBrackets(name) ?? RATING_LAST.exec(name)?.slice(1) ?? []);
  return { name: bare, note: about };
}

/** The Armor of a suit such as "Chain mail (+3)", or else 0. */
function ratingOf(item: Item): number {
  const { name, note } = described(item);
  const clauses = WORN.test(name) ? note.split(/[,;]/) : [];
  return Number(clauses.flatMap((clause) => RATING.exec(clause.trim())?.[1] ?? [])[0] ?? 0);
}

function bestSuit({ gear }: Sheet): number {
  return Math.max(0, ...gear.filter(({ count }) => count !== 0).map(ratingOf));
}

/** Armor follows the best suit among the gear, since suits do not add up. One that the GM has set otherwise stays when a suit goes. */
export function suited(before: Sheet, after: Sheet): Sheet {
  const [was, is] = [bestSuit(before), bestSuit(after)];
  if (is < was && after.armor === was) return { ...after, armor: is };
  if (is <= Math.max(was, after.armor)) return after;
  // Armor that was only a figure becomes an item, or it would be lost when the better suit goes.
  const old: Feature[] =
    after.armor > was ? [{ name: `Old armor (+${after.armor})`, note: '', effects: [], use: 'on' }] : [];
  return { ...after, armor: is, gear: [...after.gear, ...old] };
}

/** What the GM must know of an item that has come onto this sheet. */
export function remarksOnArmor(item: Item, { armor }: Sheet): string[] {
  const { name, note } = described(item);
  const rating = ratingOf(item);
  if (rating === 0)
    return WORN.test(name) && PLAINLY_ARMOR.test(name) && armor === 0
      ? [`${name} is only gear until its rating is typed under Armor.`]
      : [];
  return [
    rating === armor ? `${name} makes Armor ${rating}.` : `Armor stays ${armor} with ${name}.`,
    ...(/\bpenalty\b/i.test(note) ? ['Its penalty counts once it is typed under Armor penalty.'] : []),
  ];
}

/** "Ring (+1 Armor)" does what it says. A suit counts through the sheet's Armor instead. */
export function effectsOfNote(rules: Rules, sheet: Sheet, item: Item): Effect[] {
  const isOneEffect = ratingOf(item) === 0 && /^[^,]*[+-]\d[^,]*$/.test(item.note);
  return (isOneEffect && unlessRefused(() => readEffects(rules, sheet, item.note))) || [];
}
