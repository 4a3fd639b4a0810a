import type { AgeSheet } from '#shared/systems/age/sheet';
import { DRAGON_AGE, FANTASY_AGE_2E } from '../editions.ts';
import { fold } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import type { Draft } from '../../../reading/draft.ts';
import { itemsOf, NUMBER, numberOf, properName, scan } from '../../../reading/text/phrases.ts';

export type AgeDraft = Draft<AgeSheet>;

/** Of every edition, since a GM uses the creatures of one in another. */
export const ABILITIES = Object.keys({ ...DRAGON_AGE.abilities, ...FANTASY_AGE_2E.abilities });

/** One ability under two names. */
export const RENAMED = ['Intelligence', 'Cunning'];

const ABILITY = `(?<ability>${ABILITIES.join('|')})`;
const NUMBER_FIRST = new RegExp(
  String.raw`(?<!\d)(?<value>${NUMBER}) ?${ABILITY}(?: ?(?<after>\(_*\)))?`,
  'dgi',
);
const NUMBER_LAST = new RegExp(
  String.raw`${ABILITY}:? ?(?:(?<before>\(_*\)):? ?)?(?<value>${NUMBER})(?: ?(?<after>\(_*\)))?`,
  'dgi',
);
const USUAL_FOCUS_BONUS = 2;

/** Takes short forms such as "Dex". */
export function abilityNamed(text: string): string | undefined {
  const typed = fold(text);
  return typed.length < 3 ? undefined : ABILITIES.find((name) => name.toLowerCase().startsWith(typed));
}

/** Reads "Stealth" or "Stealth +3". */
export function focusOf(ability: string, text: string): AgeSheet['focuses'][number] {
  const [, name = text, bonus = USUAL_FOCUS_BONUS] = /^(.*\S) ?\(?\+ ?(\d)\)?$/.exec(text) ?? [];
  return { ability, name: properName(name.replace(/ ?\($/, '')), bonus: Number(bonus) };
}

export function addFocuses(ability: string, list: string, { sheet }: AgeDraft): void {
  for (const item of itemsOf(list)) sheet.focuses.push(focusOf(ability, item));
}

/** Reads either layout: "2 Strength (Might)", or "Strength 2 (Might)". */
export function readAbilities(text: string, draft: AgeDraft): void {
  const { abilities } = draft.sheet;
  // The wrong layout pairs each number with its neighbour's name, and so finds one fewer.
  const first = scan(text, NUMBER_FIRST);
  const last = scan(text, NUMBER_LAST);
  const lead = first.hits.length - last.hits.length;
  const { hits, rest } = lead > 0 || (lead === 0 && /^[+-]? ?\d/.test(text)) ? first : last;
  for (const { before, whole, groups } of hits) {
    const ability = abilityNamed(groups.ability ?? '');
    draft.unread.push(before);
    if (!ability || ability in abilities) {
      draft.unread.push(whole);
      continue;
    }
    abilities[ability] = numberOf(groups.value ?? '');
    for (const list of [groups.before, groups.after]) addFocuses(ability, list?.slice(1, -1) ?? '', draft);
  }
  draft.unread.push(rest);
}

/** Says which of the edition's abilities a stat block or a row lacks. */
export function remarkOnMissing(draft: AgeDraft, { facts }: Rules): void {
  const given = Object.keys(draft.sheet.abilities).flatMap((name) =>
    RENAMED.includes(name) ? RENAMED : name,
  );
  const missing = facts.traitGroups.map(({ name }) => name).filter((name) => !given.includes(name));
  if (missing.length > 0) draft.remarks.push(`Not given, and so 0: ${missing.join(', ')}.`);
}
