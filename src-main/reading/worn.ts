import type { Feature } from '#shared/effects';
import type { Draft } from './draft.ts';
import { clausesOf } from './text/figured.ts';

const WORN =
  /\b(?:armou?r|(?:chain)?mail|(?:breast)?plate|cuirass|corselet|vest|jacket|leathers?)(?: \+\d+)?$/i;
/** Only these names mean armor with no figure beside them. */
const PLAINLY_ARMOR = /\b(?:armou?r|(?:chain|light|heavy|plate|scale) ?mail|breastplate|cuirass)\b/i;
const RATING = /^(?:(?:armou?r(?: rating)?|AR):? ?\+?|\+)(\d{1,2})(?: armou?r)?$/i;

function ratingOf({ name, note }: Feature): number | null {
  const [rating] = WORN.test(name) ? clausesOf(note).flatMap((clause) => RATING.exec(clause)?.[1] ?? []) : [];
  return rating ? Number(rating) : null;
}

/** Counts an item such as "Chain mail (+3)" as the sheet's Armor, since suits do not add up. Says whether it states a rating. */
export function wear(item: Feature, { sheet, remarks }: Draft): boolean {
  const rating = ratingOf(item);
  if (rating === null) {
    if (WORN.test(item.name) && PLAINLY_ARMOR.test(item.name) && sheet.armor === 0)
      remarks.push(`${item.name} is only gear until its rating is typed under Armor.`);
    return false;
  }
  remarks.push(
    rating > sheet.armor
      ? `${item.name} makes Armor ${rating}.`
      : `Armor stays ${sheet.armor} with ${item.name}.`,
  );
  if (/\bpenalty\b/i.test(item.note))
    remarks.push('Its penalty counts once it is typed under Armor penalty.');
  sheet.armor = Math.max(sheet.armor, rating);
  return true;
}
