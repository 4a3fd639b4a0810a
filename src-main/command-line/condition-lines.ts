import { refuse } from '#shared/refusal';
import { lastingSpell } from '../model/moves.ts';
import { present } from '../model/roster.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { DEAD, OUT_WORDS, PRONE, ruleOf, severalIn } from '../rules/conditions.ts';
import { unlessRefused } from '../rules/context.ts';
import { readEffects } from '../rules/effect-words.ts';
import { itemKey } from '../rules/gear.ts';
import { fold, sameName } from '../rules/names.ts';
import { call, type Command, type Line } from './command.ts';
import { diceLine } from './dice-lines.ts';
import { INJURY_WORDS } from './harm-lines.ts';
import { among, inPlay } from './lookups.ts';
import { idsOf, idsStillUp, type Named } from './people.ts';
import { unquoted } from './reader.ts';

// After a name: conditions and effects that are put on someone, or taken off.

const NEGATIONS = ['not', 'no longer'];
const DEAD_WORDS = ['destroyed', 'killed', 'slain'];

/** "behind light cover" is In Cover, and "knocked prone" is Prone. */
function isCalled(name: string, typed: string): boolean {
  const bare = (words: string): string =>
    words.replace(/^(?:(?:in|behind|knocked|now|still|also) )?(?:light )?/i, '');
  return sameName(bare(name), bare(typed));
}

function aliasIn(typed: string): string {
  if (unquoted(typed) === typed) refuseSecrecyWords(typed);
  return unquoted(typed) || refuse('As whom? Add the alias.');
}

/** "unmasked", or "really" and their own name. */
function saysWhoTheyAre({ reader }: Line, { members }: Named): true | null {
  const word = reader.phrase(['unmasked', 'unmasked as', 'really', 'actually', 'revealed as']);
  const isSaid = word === 'unmasked' || (word && reader.name(among(members, ({ name }) => name)));
  return isSaid && reader.done ? true : null;
}

function holdLine({ game }: Line, { members: [first] }: Named, lifted: boolean): Command {
  const id = first?.id ?? 0;
  const holds = game.campaign.fight?.order.some(({ onHold, members }) => onHold && members.includes(id));
  if (lifted && !holds) refuse(`${first?.name} is not on Hold.`);
  return call(lifted ? 'fights.act' : 'fights.hold', id);
}

/** These dice are a distance, and no harm on each turn. */
const MOVED_BY_DICE = /(?:knocked|hurled|pushed|thrown|flung)(?: back)? (?=\d*d\d)/iy;

export function conditionLine(line: Line, people: Named): Command {
  const { game, reader } = line;
  const ids = idsOf(people);
  if (reader.phrase(['disguised as', 'posing as', 'in disguise as']))
    return call('characters.setAlias', { ids, alias: aliasIn(reader.takeRest()) });
  if (/^(?:disguised|in disguise|masked|incognito)$|^(?:known as|pretending|going by)\b/i.test(reader.rest))
    refuse('As whom? For an alias, type “is disguised as” and the name.');
  if (people.members.some(({ alias }) => alias) && reader.firstOf([() => saysWhoTheyAre(line, people)]))
    return call('characters.setAlias', { ids, alias: '' });
  const [only] = ids.length === 1 ? ids : [];
  if (only && reader.match(MOVED_BY_DICE)) return diceLine(line, { id: only });
  const ended = people.members
    .flatMap(({ conditions }) => conditions)
    .find(({ name }) => ruleOf(game.rules.conditions, name)?.opposites?.includes(fold(reader.rest)));
  if (ended && reader.takeRest()) return call('characters.removeCondition', { ids, name: ended.name });
  const lifted = reader.phrase(NEGATIONS) !== null;
  const [, said = '', rounds] = /^(.*?)(?:(?: for)? (\d+)(?: rounds?)?)?$/is.exec(reader.takeRest()) ?? [];
  const known = game.rules.facts.conditions.find((name) => isCalled(name, said));
  const typed = known ?? (DEAD_WORDS.includes(fold(said)) ? DEAD : said);
  if (!typed) refuse(`What is ${people.members[0]?.name}? Add a condition.`);
  if (/^(hidden|secret)$/i.test(typed)) return call('characters.setHidden', { ids, hidden: !lifted });
  if (/^on hold$/i.test(typed)) return holdLine(line, people, lifted);

  const borne = [...new Set(people.members.flatMap(({ conditions }) => conditions.map(({ name }) => name)))];
  const choices = lifted ? borne : game.rules.facts.conditions;
  // Only by its start, or "out" would be Bleeding Out.
  const begun = choices.filter((name) => lifted || (typed.length > 2 && fold(name).startsWith(fold(typed))));
  const [match, ...others] = OUT_WORDS.includes(fold(typed))
    ? OUT_WORDS.slice(0, 1)
    : among(begun, (name) => name).find(typed);
  const name = match && others.length === 0 ? match : unquoted(typed);
  if (name === typed && !match) refuseSecrecyWords(name);
  if (lifted) return call('characters.removeCondition', { ids, name });
  return call('characters.addCondition', {
    ids: idsStillUp({ game }, people),
    name,
    rounds: rounds ? Number(rounds) : null,
  });
}

/** Without "is", only a state that the rules know is one, and only if it is all that the line says. */
export function bareCondition(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const verb = reader.phrase(['go', 'drop', 'fall', 'become', 'take', 'has', 'get', 'duck']);
  // Whoever ducks or falls down is not out.
  const outWords = verb === null || verb === 'become' ? OUT_WORDS : verb === 'go' ? ['down'] : [];
  const known = [...game.rules.facts.conditions, ...outWords, 'fatigued', 'exhausted', 'hidden', 'on hold'];
  const [, lifts, state = ''] =
    /^(not |no longer |un)?(.*?)(?:(?: for)? \d+(?: rounds?)?)?$/i.exec(reader.rest) ?? [];
  const borne = lifts ? people.members.flatMap(({ conditions }) => conditions.map(({ name }) => name)) : [];
  const isKnown =
    severalIn(state).every((part) => [...known, ...borne].some((name) => isCalled(name, part))) &&
    !(lifts === 'un' && sameName(state, 'hidden'));
  return isKnown ? conditionLine(line, people) : null;
}

/** "ends smite" ends a condition or a spell that they bear, or else one that they have cast. */
export function endingLine({ game, reader }: Line, people: Named): Command | null {
  const verb = reader.phrase([
    'end',
    'lose',
    'drop',
    'remove',
    'clear',
    'dismiss',
    'leave',
    'break',
    'out of',
  ]);
  const ids = idsOf(people);
  const held = present(game).flatMap(({ id, conditions }) =>
    conditions
      .filter(
        ({ name, caster = 0 }) =>
          (ids.includes(id) || ids.includes(caster)) && !(verb === 'drop' && name === PRONE),
      )
      .map(({ name }) => ({ id, name })),
  );
  const name = verb && reader.name(among([...new Set(held.map((one) => one.name))], (one) => one));
  if (!name || !reader.done) return null;
  const bearers = held.flatMap((one) => (one.name === name ? one.id : []));
  return call('characters.removeCondition', {
    ids: bearers.some((id) => ids.includes(id)) ? ids : bearers,
    name,
  });
}

/** "end smite" or "smite ends", while only one character bears it. */
export function namelessEndingLine({ game, reader }: Line): Command | null {
  const [, after, before] =
    /^(?:(?:end|drop|dismiss) (.+)|(.+) (?:ends|wears off))$/i.exec(reader.rest) ?? [];
  const [borne, ...others] = inPlay(game).flatMap((bearer) =>
    bearer.conditions.flatMap(({ name }) => (sameName(name, after ?? before ?? '') ? { bearer, name } : [])),
  );
  if (!borne) return null;
  const { bearer, name } = borne;
  if (others.some((other) => other.bearer !== bearer))
    refuse(`Whose? Put the name first, like “${bearer.name} ends ${name}”.`);
  reader.takeRest();
  return call('characters.removeCondition', { ids: [bearer.id], name });
}

/** "+2 armor", or with its rounds "-2 stealth for 3 rounds" and "protection 5 rounds". Without them a trait is rolled. */
export function lastingLine(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const has = reader.phrase(['has', 'have', 'get', 'gain']);
  const [, text = '', rounds] = /^(.*?)((?: for)? \d+ rounds?)?$/i.exec(reader.rest) ?? [];
  const effects = unlessRefused(() => readEffects(game.rules, people.members[0]?.sheet ?? null, text)) ?? [];
  const isResource = game.rules.resources.some(({ words }) =>
    words.includes(fold(text.replace(/[+-] ?\d+/, ''))),
  );
  const isHarm = INJURY_WORDS.includes(itemKey(text.replace(/[+-] ?\d+/, '')));
  const isEffect =
    /[+-] ?\d/.test(text) &&
    !isResource &&
    !isHarm &&
    effects.some(({ on }) => on !== 'roll' || rounds || has);
  return isEffect || ((rounds || has) && lastingSpell(game, text)) ? conditionLine(line, people) : null;
}
