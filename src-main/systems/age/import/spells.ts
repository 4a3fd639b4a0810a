import { spellSchema, type AgeSheet, type AgeSpell } from '#shared/systems/age/sheet';
import { commaList } from '../../../reading/items.ts';
import { clausesOf, Figured } from '../../../reading/text/figured.ts';
import { properName } from '../../../reading/text/phrases.ts';
import { unlessRefused } from '../../../rules/context.ts';
import { readEffects } from '../../../rules/effect-words.ts';
import { onTarget } from '../../../rules/effects.ts';
import { sameName, splitBrackets } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import { PARALYZED } from '../conditions.ts';
import { ageEditionOf, DRAGON_AGE, FANTASY_AGE_2E, type AgeEdition } from '../editions.ts';
import { tidyLesserDice, tidySpellDice } from '../spell-dice.ts';
import { editionFocuses, needTrait } from '../traits.ts';
import { ABILITIES, type AgeDraft } from './abilities.ts';

const TERM = String.raw`(?:\d*d\d+|\d+(?! ?(?:MP|mana))|${ABILITIES.join('|')}|(?:the )?(?:dragon|stunt) die)`;
const DICE = String.raw`\d*d\d+(?: ?[+-] ?${TERM})*`;
const NOT_DAMAGE = '(?! (?:round|turn|minute|hour|day|target|yard|feet))';
const COST = String.raw`(\d{1,3}(?: ?(?:-|to) ?\d{1,3})?)\+?`;
const MANA = '(?:MP|mana(?: points?)?)';
const FOCUSES = [DRAGON_AGE, FANTASY_AGE_2E].flatMap(editionFocuses).map(({ name }) => name);
const TEST = String.raw`(?:${[...ABILITIES, ...FOCUSES].join('|')})(?: ?\([^()]+\))?`;
const CASTING = {
  tn: String.raw`(?:TN|target number):? ?([1-9]\d?)`,
  cost: String.raw`(?:costs?:? )?${COST} ?${MANA}|(?:MP|mana(?: cost)?|cost):? ?${COST}`,
};

const RESISTING = {
  resisted: String.raw`(?:or )?(${DICE}|half|none)(?: damage)? (?:(?:if|when) resisted|on (?:a )?(?:success|save))|(?:if )?resisted:? (${DICE}|half|none)|(?:for )?(half)(?: damage)?`,
  resist: String.raw`(?:resist(?:ed)?(?: with| by)?|test|vs\.?):? (${TEST})(?: vs\.? spellpower)?|(${TEST}) (?:to resist|resists|vs\.? spellpower)`,
};
const ROUNDS = String.raw`(?:(?:duration:?|lasts|for) )?([1-9]\d?) rounds?`;
const QUALIFIERS = {
  penetrating: '(penetrating)',
  scales: String.raw`((?:per|for each) (?:\d+ )?${MANA})`,
  unit: '(damage|healing|health)',
};

const SCHOOL = {
  school: String.raw`(\w+ arcana|creation|entropy|primal|spirit|blood)(?: (?:focus|school|magic))?`,
};

const SPELL_FIGURES = new Figured({
  ...RESISTING,
  damage: String.raw`(?:(?:damage|heals|healing):? )?(${DICE})(?! ?[+-])${NOT_DAMAGE}`,
  rounds: ROUNDS,
  ...QUALIFIERS,
  ...SCHOOL,
});
/** What ends a spell's name, and after a comma starts no new spell. A word like "healing" does so only after dice. */
const SPELL_ITEMS = new Figured({
  ...CASTING,
  ...RESISTING,
  dice: String.raw`(?:heals )?(?:${DICE}|\d*d\d+ ?[+-] ?\w+)(?: (?:${Object.values(QUALIFIERS).join('|')})){0,3}`,
  rounds: ROUNDS,
  effect: String.raw`[+-]\d+ [a-z]+(?: rolls)?`,
});
/** Outside a spell's brackets, those of its test would be taken for them. The focus alone says as much. */
const BRACKETED_TEST = new RegExp(
  String.raw`(?<=(?:resist|test):? )\w+ \((${FOCUSES.join('|')})\)|\w+ \((${FOCUSES.join('|')})\)(?= (?:vs|to resist|resists))`,
  'gi',
);
const EACH_ROUND = /(\d*d\d+(?:\+\d+)?)(?: penetrating| damage)* (?:per|each|every|a) (?:round|turn)\b/i;
/** It stays in the note, apart from the figure or effect before it. */
const LASTING =
  /,? (for (?:an?|one|the|\d+) (?:minutes?|hours?|encounter|scene)|(?:per|each|every|a) (?:round|turn))\b/gi;
/** What is left of a figure that is out of range or miswritten. */
const BROKEN_FIGURE = /\bTN:? ?\d|\d ?(?:MP|mana)\b/i;

/** Takes a figure out of a spell's note, wherever it stands. */
function taken(figure: keyof typeof CASTING, note: string): [value: string | undefined, rest: string] {
  const pattern = new RegExp(String.raw`(?<![\w-]|per |each )(?:${CASTING[figure]})(?![\w-])`, 'i');
  return [pattern.exec(note)?.slice(1).find(Boolean), note.replace(pattern, ',')];
}

function schoolTrait(edition: AgeEdition, school: string): string {
  const [ability] = splitBrackets(edition.castingTrait) ?? [edition.castingTrait];
  return needTrait(edition, null, `${ability} (${properName(school)})`);
}

function usualSchool({ schools = {} }: AgeEdition, spell: string): string | undefined {
  return Object.keys(schools).find((one) => schools[one]?.split(', ').some((name) => sameName(name, spell)));
}

/** By the words around its first dice, which are the ones that are rolled; failing those, by its name. */
function isHealing(name: string, description: string): boolean {
  const clause = clausesOf(description).find((part) => /\d*d\d/i.test(part)) ?? '';
  return /\bheal/i.test(clause) || (!/damage/i.test(clause) && /^(?:group )?heal(?:ing)?\b/i.test(name));
}

function figuresOf(
  name: string,
  description: string,
  cost: number | null,
  sheet: AgeSheet,
  rules: Rules,
): [Partial<AgeSpell>, rest: string[]] {
  const edition = ageEditionOf(rules);
  const [, eachRound] = EACH_ROUND.exec(description) ?? [];
  const { found, rest: clauses } = SPELL_FIGURES.read(description.replace(LASTING, ', $1'));
  const rest: string[] = [];
  const effects = clauses.flatMap((clause) => {
    const stated =
      unlessRefused(() =>
        readEffects(
          rules,
          sheet,
          clause.replace(/^or (?:be |fall )?/i, '').replace(/^paralysed$/i, PARALYZED),
        ),
      )?.filter(({ on }) => on !== 'flag') ?? [];
    if (stated.length === 0) rest.push(clause);
    return stated;
  });
  if (eachRound && !isHealing(name, description)) effects.push(onTarget(`${properName(name)} ${eachRound}`));
  const kept = (typed: string | undefined, read: (text: string) => string): string => {
    const value = typed === undefined ? '' : unlessRefused(() => read(typed));
    if (typed && value === undefined) rest.push(typed);
    return value ?? '';
  };
  // In "2d6, resist Stamina or Prone" the damage lands whatever the test.
  const testSparesEffects =
    Boolean(found.resist) && clauses.some((clause) => /^or /i.test(clause) && !rest.includes(clause));
  const step = Number(found.scales?.match(/\d+/)?.[0] ?? cost);
  // The dice come once for each multiple of the least cost, and by no other step.
  if (found.scales && step !== cost && cost !== null) rest.push(found.scales);
  const figures = {
    trait: kept(found.school ?? usualSchool(edition, name), (text) => schoolTrait(edition, text)),
    damage: kept(found.damage, (text) => tidySpellDice(edition, text)),
    resisted: kept(found.resisted ?? (testSparesEffects ? found.damage : undefined), (text) =>
      tidyLesserDice(edition, text),
    ),
    resist: kept(found.resist, (text) => needTrait(edition, null, text)),
    heals: isHealing(name, description),
    penetrating: found.penetrating !== undefined,
    scales: found.scales !== undefined && (step === cost || cost === null),

    rounds: found.rounds ? Number(found.rounds) : null,
    effects,
  };
  return [figures, rest];
}

export function readSpells(text: string, { sheet, remarks, unread }: AgeDraft, rules: Rules): void {
  const withoutTn: string[] = [];
  const withoutCost: string[] = [];
  for (const { whole, name, note } of SPELL_ITEMS.items(text.replace(BRACKETED_TEST, '$1$2'))) {
    if (BROKEN_FIGURE.test(name) || /^\d/.test(name)) {
      unread.push(whole);
      continue;
    }
    const [tn, withCost] = taken('tn', note);
    const [costs, others] = taken('cost', withCost);
    const [cost = null, most = 0] =
      costs
        ?.match(/\d+/g)
        ?.map(Number)
        .sort((a, b) => a - b) ?? [];
    const [figures, rest] = figuresOf(name, others, cost, sheet, rules);
    if (!tn) withoutTn.push(name);
    if (cost === null) withoutCost.push(name);
    if (!tn || cost === null)
      unread.push(...rest.filter((part) => BROKEN_FIGURE.test(part)).map((part) => `${name}: ${part}`));
    const maxCost = most > (cost ?? 0) ? most : null;
    sheet.spells.push({
      ...spellSchema.parse({ name: '?' }),
      ...figures,
      name: properName(name),
      tn: Number(tn ?? 11),
      cost,
      maxCost,
      note: commaList(rest),
    });
  }
  if (withoutTn.length > 0) remarks.push(`No TN is given for ${commaList(withoutTn)}, so it is set to 11.`);
  if (withoutCost.length > 0)
    remarks.push(`No cost is given for ${commaList(withoutCost)}, so the first casting asks for it.`);
}
