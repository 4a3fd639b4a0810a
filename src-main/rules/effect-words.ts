import type { Effect } from '#shared/effects';
import { refuse } from '#shared/refusal';
import type { Sheet } from '#shared/systems/registry';
import { listed } from '#shared/words';
import { plainText } from './dice/faces.ts';
import { parseNotation } from './dice/notation.ts';
import { againstThem, onDamage, onRolls } from './effects.ts';
import { refuseAmbiguous, sameName } from './names.ts';
import type { Rules } from './system.ts';

const AMOUNT = String.raw`[+-] ?\d*d\d+|[+-] ?\d+`;
const AMOUNT_FIRST = new RegExp(`^(?<amount>${AMOUNT}|\\d+(?= )) ?(?:to |on )?(?<subject>.*)$`, 'i');
const AMOUNT_LAST = new RegExp(`^(?<subject>.*?):? ?(?<amount>${AMOUNT})$`, 'i');
const EVERY_ROLL = /^((all|any|every) )?(rolls?|tests?|traits?|trait rolls?)$|^(all|everything)$/i;
const AGAINST = /^(rolls? )?against( (them|him|her|it))?$/i;
/** A comma inside brackets belongs to the name, as in "Knowledge (Swamps, fens)". */
const SEPARATOR = /(?:[,;]| and )(?![^(]*\))/;

function traitNamed({ sheets }: Rules, sheet: Sheet, typed: string): string | undefined {
  const found = sheets.findTrait(sheet, typed);
  // "Knowledge" stands for every field of it, and not for the one that the sheet happens to have.
  const whole = sheets.findTrait(null, typed).find((trait) => sameName(trait, typed));
  if (!whole && found.length > 1) refuseAmbiguous(typed, found);
  return whole ?? found[0];
}

function effectOn(rules: Rules, sheet: Sheet, amount: string, typed: string): Effect {
  const subject = typed.replace(/\.$/, '');
  const isDice = /d/i.test(amount);
  if (sameName(subject, 'damage')) {
    if (!isDice) return onDamage(Number(amount));
    if (amount.startsWith('-'))
      refuse('Dice cannot be taken off damage. Type a number, such as “-3 damage”.');
    parseNotation(amount);
    return onDamage(amount.slice(1).toLowerCase());
  }
  if (isDice) refuse(`Dice can be added to damage, but not to ${subject}.`);
  if (EVERY_ROLL.test(subject)) return onRolls(Number(amount));
  if (AGAINST.test(subject)) return againstThem(Number(amount));

  const bare = subject.replace(/ (rolls?|tests?|from .*)$/i, '').replace(/^hit$/i, 'attack');
  const named = rules.actions.filter(({ effectWord }) => effectWord);
  const action = named.find(({ facts, effectWord = '' }) =>
    [effectWord, facts.kind, ...facts.words].some((word) => sameName(word, bare)),
  );
  if (action) return { on: 'roll', amount: Number(amount), traits: null, action: action.facts.kind };
  const trait = traitNamed(rules, sheet, bare);
  if (trait) return onRolls(Number(amount), [trait]);
  const figure = [...rules.sheets.derived(sheet).map(({ name }) => name), 'Armor'].find((name) =>
    sameName(name, bare),
  );
  if (figure) refuse(`${figure} has a field of its own on the sheet. Type it there.`);
  const others = [
    '“all rolls”',
    '“damage”',
    '“against them”',
    ...named.map(({ effectWord }) => `“${effectWord}”`),
  ];
  return refuse(`“${subject}” is not a trait, nor ${listed(others, 'or')}.`);
}

/** Reads effects in plain words, such as "+2 Notice, Stealth; +1d6 damage". A part with no amount has the one before. */
export function readEffects(rules: Rules, sheet: Sheet, words: string): Effect[] {
  const effects: Effect[] = [];
  let amount: string | undefined;
  for (const typed of plainText(words).split(SEPARATOR)) {
    const part = typed.trim().replace(/ +/g, ' ');
    if (!part) continue;
    const parsed = (AMOUNT_FIRST.exec(part) ?? AMOUNT_LAST.exec(part))?.groups;
    amount = parsed?.amount?.replace(' ', '') ?? amount;
    if (amount === undefined) refuse(`“${part}” needs an amount at its start or end, as in “+2 all rolls”.`);
    const subject = parsed ? parsed.subject : part;
    if (!subject) refuse(`What does ${amount} change? Name a trait, or “all rolls”.`);

    const effect = effectOn(rules, sheet, amount, subject);
    const last = effects.at(-1);
    // One effect on several traits counts once, even where two of them cover a roll.
    if (!parsed && last?.on === 'roll' && last.traits && effect.on === 'roll' && effect.traits)
      last.traits.push(...effect.traits);
    else effects.push(effect);
  }
  return effects;
}
