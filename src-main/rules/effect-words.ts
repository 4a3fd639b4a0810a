import type { Effect } from '#shared/effects';
import { refuse } from '#shared/refusal';
import type { Sheet } from '#shared/systems/registry';
import { amountWords, listed } from '#shared/words';
import { plainText } from './dice/faces.ts';
import { parseNotation } from './dice/notation.ts';
import { againstThem, flag, onDamage, onFigure, onRerolls, onRolls, onTarget } from './effects.ts';
import { capitalized, fold, refuseAmbiguous, sameName, splitBrackets } from './names.ts';
import type { Rules } from './system.ts';

const AMOUNT = String.raw`[+-] ?\d*d\d+|[+-] ?\d+`;
const AMOUNT_FIRST = new RegExp(`^(?<amount>${AMOUNT}|\\d+(?= )) ?(?:to |on )?(?<subject>.*)$`, 'i');
const AMOUNT_LAST = new RegExp(`^(?<subject>.*?):? ?(?<amount>${AMOUNT})$`, 'i');
const EVERY_ROLL = /^((all|any|every) )?(rolls?|tests?|traits?|trait rolls?)$|^(all|everything)$/i;
const AGAINST = /^(rolls? )?against( (them|him|her|it))?$/i;
const DIE_STEP = /(?:^| )(?:die|dice)(?: (?:type|step)s?)?(?: (?:of|on|to|in))?(?: |$)/i;
const REROLL = /^(on )?(a )?rerolls?$/i;
const CONDITION =
  /^((?:the )?target is )?(?:knock(?:s|ed)? (?:them )?)?([\p{L}'’ ]{1,40}(?: \d*d\d+(?:\+\d+)?)?)\.?$/iu;
/** A comma inside brackets belongs to the name, as in "Knowledge (Swamps, fens)". */
const SEPARATOR = /(?:[,;]| and )(?![^(]*\))/;

function traitNamed({ sheets }: Rules, sheet: Sheet | null, typed: string): string | undefined {
  const found = sheets.findTrait(sheet, typed);
  // "Knowledge" stands for every field of it, and not for the one that the sheet happens to have.
  const whole = sheets.findTrait(null, typed).find((trait) => sameName(trait, typed));
  if (!whole && found.length > 1) refuseAmbiguous(typed, found);
  return whole ?? found[0];
}

/** How a system's effects are said. Of several wordings the first is shown, and any can be typed. */
export interface Vocabulary {
  /** By tag, such as "to unshake". */
  tags: Record<string, string[]>;
  /** By field. */
  figures: Record<string, string[]>;
  /** By flag. "#" stands for its amount, and "(s)" for a plural. */
  flags: Record<string, string>;
  /** By flag: what else can be typed for it. */
  synonyms?: Record<string, string[]>;
  /** Whether a trait is a die, which an effect can make larger. */
  hasDieSteps?: boolean;
  /** The conditions that need no more than their name. Without it, no effect gives its target one. */
  conditions?: string[];
}

function effectWords({ tags, figures, flags, conditions }: Vocabulary, effect: Effect): string {
  if (effect.on === 'target')
    return conditions?.includes(effect.condition) ? effect.condition : `target is ${effect.condition}`;
  const amount = amountWords(effect.amount);
  if (effect.on === 'figure') return `${amount} ${figures[effect.figure]?.[0] ?? effect.figure}`;
  if (effect.on === 'die') return `${amount} die ${effect.trait ?? ''}`.trim();
  if (effect.on === 'flag')
    return (flags[effect.flag] ?? effect.flag)
      .replace('#', String(effect.amount))
      .replace('(s)', effect.amount === 1 ? '' : 's');
  const occasions = effect.when.flatMap((tag) => tags[tag]?.[0] ?? []);
  const traits = effect.on === 'damage' ? null : effect.traits?.join(', ');
  const subject = {
    damage: 'damage',
    against: 'against them',
    reroll: 'on a reroll',
    roll: traits ?? (occasions.length > 0 ? '' : 'all rolls'),
  }[effect.on];
  return [amount, subject, ...occasions].filter(Boolean).join(' ');
}

/** Effects as they were understood, in words that can be typed again. */
export function effectsWords({ vocabulary }: Pick<Rules, 'vocabulary'>, effects: readonly Effect[]): string {
  return effects.map((effect) => effectWords(vocabulary, effect)).join('; ');
}

function flagNamed({ flags, synonyms = {} }: Vocabulary, part: string): Effect | undefined {
  const shapeOf = (text: string): string =>
    fold(text.replace('(s)', '').replace(/#|\d+/, '0'))
      .replace(/s\b/g, '')
      .replace(/ (?:point|level) of| penalt(?:y|ie)/g, '');
  const found = Object.keys(flags).find((name) =>
    [flags[name] ?? '', ...(synonyms[name] ?? [])].some((words) => shapeOf(words) === shapeOf(part)),
  );
  return found === undefined ? undefined : flag(found, Number(/\d{1,2}/.exec(part)?.[0] ?? 1));
}

function conditionNamed({ conditions }: Vocabulary, part: string): Effect | undefined {
  const [, marked, typed = ''] = CONDITION.exec(part) ?? [];
  const known = conditions?.find((name) => sameName(name, typed));
  return conditions && (known || marked) ? onTarget(known ?? capitalized(typed)) : undefined;
}

/** Takes the words for kinds of roll out of a subject, the longest first. */
function occasionsIn({ tags }: Vocabulary, subject: string): { when: string[]; rest: string } {
  const wordings = Object.entries(tags)
    .flatMap(([tag, all]) => all.map((words) => ({ tag, words: words.replace(/^to /, '') })))
    .sort((a, b) => b.words.length - a.words.length);
  const found = new Set<string>();
  let rest = subject;
  for (const { tag, words } of wordings) {
    const pattern = new RegExp(String.raw`(?:^| )(?:(?:to|on|for|with) )?${words}(?= |$)(?![^(]*\))`, 'i');
    if (pattern.test(rest)) found.add(tag);
    rest = rest.replace(pattern, '').trim();
  }
  return { when: Object.keys(tags).filter((tag) => found.has(tag)), rest };
}

function effectOn(rules: Rules, sheet: Sheet | null, amount: string, typed: string): Effect {
  const subject = typed.replace(/\.$/, '');
  const { figures, tags } = rules.vocabulary;
  const { when, rest } = occasionsIn(rules.vocabulary, subject);
  const isDice = /d/i.test(amount);
  if (sameName(rest, 'damage')) {
    if (!isDice) return onDamage(Number(amount), { when });
    if (amount.startsWith('-'))
      refuse('Dice cannot be taken off damage. Type a number, such as “-3 damage”.');
    parseNotation(amount);
    return onDamage(amount.slice(1).toLowerCase(), { when });
  }
  if (isDice) refuse(`Dice can be added to damage, but not to ${subject}.`);
  if (rules.vocabulary.hasDieSteps && DIE_STEP.test(subject)) {
    const die = subject.replace(DIE_STEP, '');
    const trait = die ? (traitNamed(rules, sheet, die) ?? refuse(`“${die}” is not a trait.`)) : null;
    return { on: 'die', trait, amount: Number(amount) };
  }
  const figure = Object.keys(figures).find((field) =>
    figures[field]?.some((name) => sameName(name, subject)),
  );
  if (figure) return onFigure(figure, Number(amount));
  if (rest === '' || EVERY_ROLL.test(rest)) return onRolls(Number(amount), null, { when });
  if (AGAINST.test(rest)) return againstThem(Number(amount), { when });
  if (REROLL.test(rest)) return onRerolls(Number(amount), ...when);
  const trait = traitNamed(rules, sheet, rest.replace(/ (rolls?|tests?)$/i, ''));
  const [skill = ''] = splitBrackets(trait ?? '') ?? [];
  const { own } = rules.sheets.traits(sheet);
  if (
    trait &&
    !own.includes(trait) &&
    own.includes(skill) &&
    !rules.facts.traitGroups.some(({ name }) => name === skill)
  )
    refuse(
      `An effect cannot tell one ${skill} roll from another. Put it on ${skill}, and use “without” where it does not apply.`,
    );
  if (trait) return onRolls(Number(amount), [trait], { when });
  const examples = [
    'all rolls',
    'damage',
    'against them',
    ...[figures, tags].map((kind) => Object.values(kind)[0]?.[0]),
  ];
  return refuse(
    `“${subject}” is not a trait, nor anything like ${listed(
      examples.map((words) => `“${words}”`),
      'or',
    )}.`,
  );
}

/** Reads effects in plain words, such as "+2 Notice, Stealth; +1d6 damage". A part with no amount has the one before. */
export function readEffects(rules: Rules, sheet: Sheet | null, words: string): Effect[] {
  const effects: Effect[] = [];
  let amount: string | undefined;
  for (const typed of plainText(words).split(SEPARATOR)) {
    const part = typed.trim().replace(/ +/g, ' ');
    const named = flagNamed(rules.vocabulary, part) ?? conditionNamed(rules.vocabulary, part);
    if (named) effects.push(named);
    if (named || !part) continue;
    const parsed = (AMOUNT_FIRST.exec(part) ?? AMOUNT_LAST.exec(part))?.groups;
    amount = parsed?.amount?.replace(' ', '') ?? amount;
    if (amount === undefined) refuse(`“${part}” needs an amount at its start or end, as in “+2 all rolls”.`);
    const subject = parsed ? parsed.subject : part;
    if (!subject) refuse(`What does ${amount} change? Name a trait, or “all rolls”.`);
    const effect = effectOn(rules, sheet, amount, subject);
    const last = effects.at(-1);
    // One effect on several traits counts once, even where two of them cover a roll.
    if (!parsed && isOnTraits(last) && isOnTraits(effect)) last.traits.push(...effect.traits);
    else effects.push(effect);
  }
  return effects;
}

function isOnTraits(effect?: Effect): effect is Effect & { traits: string[] } {
  return effect?.on === 'roll' && effect.traits !== null && effect.when.length === 0;
}
