import { LIMITS } from '#shared/limits';
import type { SavageSheet, Weapon } from '#shared/systems/savage/sheet';
import { listed } from '#shared/words';
import { clausesOf, Figured, type FiguredItem } from '../../../reading/text/figured.ts';
import { bare, feature, numberOf, properName } from '../../../reading/text/phrases.ts';
import { plainText } from '../../../rules/dice/faces.ts';
import { readCount } from '../../../rules/gear.ts';
import { capitalized, fold, sameName } from '../../../rules/names.ts';
import { singular } from '../../../rules/plurals.ts';
import type { Rules } from '../../../rules/system.ts';
import { DAMAGE, damagesIn, diceIn, tidyDamage } from './damage.ts';
import type { SavageDraft } from './ratings.ts';
import { handlingOf, NATURAL, skillClause, statedSkill } from './weapon-kinds.ts';

const FIGURES = {
  range: String.raw`(?:(?:range|rng):? ?)?(\d{1,4}"? ?/ ?\d{1,4}"? ?/ ?\d{1,5})`,
  ap: String.raw`AP:? ?\+?(\d{1,2})`,
  rateOfFire: String.raw`(?:RoF|Rate of Fire):? ?(?:1-)?([1-8])`,
  shots: String.raw`Shots:? ?([1-9]\d{0,3})|([1-9]\d{0,3}) shots(?! ?:? ?\d)`,
  reload: String.raw`Reload:? ?([1-9])(?: actions?)?|([1-9]) actions? to reload`,
  parry: String.raw`Parry:? ?([+-] ?\d)|([+-] ?\d) Parry`,
  toHit: String.raw`([+-] ?\d) to hit(?= ?(?:$|[,;.)]))`,
};
/** The word Strength by itself may be part of a name. */
export const WEAPON_FIGURES = new Figured({
  ...FIGURES,
  damage: String.raw`(?:(?:damage|dmg):? )?(?!strength(?! ?\+))(${DAMAGE})(?: damage)?`,
});

const TEMPLATE =
  /\b(?:[SML]BT|(?:blast|burst|cone) template|(?:small|medium|large) (?:blast|burst))\b|(?:^|, ?)(?:cone|area)(?=,|$)/i;

const DAMAGE_KINDS = 'acid|cold|electric|fire|heat|lightning|non-?lethal|sonic';
/** Damage stands first in its clause, or follows the word or a figure, so that "lasts 2d6 rounds" is none. */
const STATED_DAMAGE = new RegExp(
  String.raw`(?:^|[,;] ?|\b(?:damage|dmg|cone|template):? |(?<=(?:/|\b(?:ap|rof|shots|parry):?) ?[+-]?\d{1,5}) )(${DAMAGE})` +
    String.raw`(?= ?(?:$|[,;.(]|damage|dmg|ap(?:\b|\d)|reach|rof|range|shots|reload|parry:? ?[+-]|[+-]\d parry|plus |or |at |${DAMAGE_KINDS})| \d+/)`,
  'i',
);
const ANY_FIGURE = new RegExp(String.raw`(?<!\w)(?:${Object.values(FIGURES).join('|')})\b`, 'gi');
/** What is left of a figure that is out of range or miswritten. */
const BROKEN_FIGURE = /\b(?:AP|RoF|Shots|Parry):? ?[+-]?\d/i;
/** A modifier to hit, a bare number, or the condition that is left of "AP 2 when charging". */
const UNAPPLIED =
  /^(?:[+-]\d+ (?:to )?\p{L}+(?: rolls?)?|\p{L}+ [+-]\d|\d+|(?:when|if|vs\.?|against|while) .{1,30})\.?$/u;
/** The start of a sentence before an item's name, as in "The rest have spears". */
const HAVING = /^.*\b(?:have|has|carry|carries|wields?|uses?|wears?|armed with) (?:an? )?/i;

function stated(field: keyof typeof FIGURES, note: string): string {
  const [, ...groups] = new RegExp(String.raw`(?<!\w)(?:${FIGURES[field]})\b`, 'i').exec(note) ?? [];
  return (groups.find(Boolean) ?? '').replace(/[ "]/g, '');
}

/** A weapon with the figures that a note states. `skill` is what a field of its source says. */
export function weaponOf(
  {
    name,
    damage,
    note: description = '',
    skill = '',
  }: { name: string; damage: string; note?: string; skill?: string },
  draft: SavageDraft,
  rules: Rules,
): Weapon {
  const { sheet, remarks } = draft;
  const note = plainText(description);
  const reload = numberOf(stated('reload', note));
  const figures = {
    name,
    damage,
    range: stated('range', note),
    shots: numberOf(stated('shots', note)) || (reload > 0 ? 1 : null),
  };
  const { doubt, ...handling } = handlingOf(
    figures,
    {
      stated:
        skill ||
        statedSkill(note, sheet) ||
        (sheet.skills.find((own) => sameName(own.name, name))?.name ?? ''),
      note,
    },
    sheet,
    rules,
  );
  if (doubt) remarks.push(doubt);
  return {
    ...figures,
    ...handling,
    ap: numberOf(stated('ap', note)),
    rateOfFire: numberOf(stated('rateOfFire', note)) || 1,
    fired: 0,
    ...(reload > 1 && { reload }),
    parry: numberOf(stated('parry', note)),
    ...(stated('toHit', note) && { toHit: Number(stated('toHit', note)) }),
    ...(TEMPLATE.test(note) && { area: true }),
    natural: NATURAL.test(name),
  };
}

/** The damage in a note such as "Range 12/24/48, Damage 2d6, AP 1". */
export function statedDamage(note: string): string {
  return tidyDamage(STATED_DAMAGE.exec(note)?.[1] ?? '');
}

/** Lists the damage in a note that no weapon rolls. */
export function remarkOnUnrolled(
  name: string,
  note: string,
  rolled: string[],
  { remarks }: SavageDraft,
): void {
  const unrolled = diceIn(note).filter((dice) => !rolled.some((damage) => damage.includes(dice)));
  if (unrolled.length > 0)
    remarks.push(`${name}: ${listed([...new Set(unrolled)], 'and')} is kept as text, and is not rolled.`);
}

/** A weapon with the figures that another tool's file has fields for, where it fills them in. */
export function withFields(weapon: Weapon, fields: Record<'ap' | 'rof' | 'shots' | 'parry', number>): Weapon {
  const { ap, rof, shots, parry } = fields;
  return {
    ...weapon,
    ap: ap > 0 ? ap : weapon.ap,
    rateOfFire: rof > 0 ? Math.min(rof, LIMITS.rateOfFire) : weapon.rateOfFire,
    shots: shots > 0 ? shots : weapon.shots,
    parry: parry || weapon.parry,
  };
}

/** Every sheet has this weapon already. */
export function isBareHand({ name, damage }: Pick<Weapon, 'name' | 'damage'>): boolean {
  return fold(name) === 'unarmed' && damage === 'Str';
}

function withoutFigures(note: string, sheet: SavageSheet): string[] {
  const rest = note
    .replace(STATED_DAMAGE, ',')
    .replace(ANY_FIGURE, '')
    .replace(/\bdamage\b|\b(?:AP|RoF|Shots):? -+(?!\w)/gi, '');
  return clausesOf(rest).filter((clause) => /\p{L}|\d/u.test(clause) && !skillClause(clause, sheet));
}

/** Adds a weapon, and returns whether its note says more than its row on the sheet can. */
export function addWeapon(weapon: Weapon, note: string, draft: SavageDraft): boolean {
  const clauses = withoutFigures(note, draft.sheet);
  draft.sheet.weapons.push(weapon);
  for (const clause of clauses) {
    if (BROKEN_FIGURE.test(clause)) draft.unread.push(`${weapon.name}: ${clause}`);
    else if (UNAPPLIED.test(clause))
      draft.remarks.push(`${weapon.name}: “${bare(clause)}” is kept as text, and is not applied.`);
  }
  remarkOnUnrolled(weapon.name, note, [weapon.damage], draft);
  return clauses.length > 0;
}

/** Adds the item if it states damage, and says whether it does. */
export function readWeapon({ name: written, note }: FiguredItem, draft: SavageDraft, rules: Rules): boolean {
  // What is thrown and gone, such as "2 grenades", is counted as gear.
  const stock = TEMPLATE.test(note) ? readCount(written) : { name: written, count: null };
  const name = stock.count === null ? written : properName(singular(stock.name));

  const damage =
    statedDamage(note) || (/^str/i.test(damagesIn(note)[0]?.damage ?? '') ? damagesIn(note)[0]?.damage : '');
  if (!damage || isBareHand({ name, damage })) return Boolean(damage);
  const saysMore = addWeapon(weaponOf({ name, damage, note }, draft, rules), note, draft);
  if (stock.count !== null) draft.sheet.gear.push({ ...feature(name, note), count: stock.count });
  else if (saysMore) draft.sheet.gear.push(feature(name, note));
  return true;
}

export function possessionsOf(text: string): FiguredItem[] {
  const capital = (words: string): string => words.replace(/^\p{Ll}/u, capitalized);
  return WEAPON_FIGURES.items(text).map(({ whole, name, note }) => ({
    whole: capital(whole),
    name: capital(statedDamage(note) ? name.replace(HAVING, '') : name),
    note,
  }));
}
