import type { NewCounter } from '#shared/contract/scenes';
import { refuse } from '#shared/refusal';
import { eventIn } from '#shared/roll';
import type { Counter } from '#shared/scene';
import { countersAtHand } from '../model/scenes.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { capitalized, fold, refuseAmbiguous, sameName } from '../rules/names.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { among, amongCounters, characters, inPlay, pickByRest, wholeWords } from './lookups.ts';

const SEEN = /(?:^|[, ]+)(not )?(public|on the tv|secret|hidden)(?=[, ]|$)/i;
const SIZE =
  /[:, ]*\(?(?:(\d+) ?(?:\/|of) ?|to |of )?(?<![\p{L}\d])(\d+)(?: (?:segments?|ticks?|steps?))?\)?$/iu;

/** "The tide" 6 public, or with where it stands: torches 3 of 6. */
export function readCounter({ reader, secret }: Line): Omit<NewCounter, 'scene'> {
  const quoted = reader.take('quoted');
  const typed = reader.takeRest().replace(/\s+/g, ' ');
  const [said = '', negated, seen = ''] = SEEN.exec(typed) ?? [];
  const rest = typed.replace(said, '').trim();
  const [sized = '', value = 0, size] = SIZE.exec(rest) ?? [];
  const bare = rest.slice(0, rest.length - sized.length);
  const stray = quoted === null ? /(?<= \d+ )\D+$/.exec(size ? '' : bare)?.[0] : bare;
  if (stray) refuse(`“${stray}” is not understood here. After the name come a size and “public”.`);
  const name = quoted ?? bare.replace(/^\p{Ll}/u, capitalized);
  if (!name) refuse('Give the counter a name, and a size if it has one, like “counter "The tide" 6”.');
  const isPublic = !secret && !negated && /^(public|on)/i.test(seen);
  if (isPublic && quoted === null) refuseSecrecyWords(name);
  if (isPublic && /\b(never|no|non)$/i.test(bare))
    refuse('A counter is secret unless the line says “public”.');
  return { name, value: Number(value), size: size ? Number(size) : null, secret: !isPublic };
}

/** Those on the Table, and then those that scenes which have been played left behind. */
function tickable(line: Line): Counter[] {
  const { counters, scenes } = line.game.campaign;
  const here = countersAtHand(line.game);
  const isLeftBehind = ({ scene, name }: Counter): boolean =>
    scenes.get(scene ?? 0)?.status === 'played' && !here.some((other) => sameName(other.name, name));
  return [...here, ...counters.all().filter(isLeftBehind)];
}

function tickLine(line: Line, sign: 1 | -1): Command {
  const { reader } = line;
  const choices = /\p{L}/u.test(reader.rest) ? tickable(line) : countersAtHand(line.game);
  const amount = (): number | null => reader.number('signed') ?? reader.number('number');
  if (choices.length === 0) refuse('There is no counter. “counter "The tide" 6” makes one.');
  const lookup = amongCounters(choices);
  const before = amount();
  const quoted = reader.take('quoted');
  const named = quoted === null ? reader.name(lookup) : lookup.find(quoted)[0];
  reader.word('by');
  const by = before ?? amount() ?? 1;
  if (!named && (quoted !== null || !reader.done)) refuse(`No counter is called “${quoted ?? reader.rest}”.`);
  if (!named && choices.length > 1) refuseAmbiguous('tick', choices.map(lookup.name));
  return call('counters.tick', { id: (named ?? choices[0])?.id ?? 0, by: sign * by });
}

const newCounter = (line: Line): Command => call('counters.create', readCounter(line));

export const COUNTER_VERBS: Verbs = {
  counter: newCounter,
  'new counter': newCounter,
  countdown: newCounter,
  // Unless it starts someone's name.
  clock: (line) => (characters(inPlay(line.game)).find('clock').length > 0 ? null : newCounter(line)),
  tick: (line) => tickLine(line, 1),
  untick: (line) => tickLine(line, -1),
};

/** "tide +1", or "set tide 4". */
function counterFirst(line: Line): Command | null {
  const { reader } = line;
  const sets = reader.word('set');
  const id = reader.name(wholeWords(among(tickable(line), ({ name }) => name)))?.id;
  const by = reader.number('signed');
  const value =
    by === null && (sets || reader.rest.startsWith('=')) ? reader.match(/(?:=|to)? *\d+$/iy) : null;
  if (!id || !reader.done) return null;
  if (value) return call('counters.edit', { id, path: ['value'], value: Number(value.replace(/\D/g, '')) });
  return by === null ? null : call('counters.tick', { id, by });
}

function verbFirst(line: Line): Command | null {
  const { game, reader } = line;
  const verb = reader.word('hide', 'unhide', 'reveal', 'remove', 'delete', 'reset', 'clear', 'advance');
  const { log, stage } = game.campaign;
  const up = eventIn(log.get(stage.exhibit ?? 0), 'show');
  if (
    verb === 'hide' &&
    up &&
    (reader.done ||
      pickByRest(reader, [
        among(['handout', ...(up.exhibit.kind === 'handout' ? [up.name] : [])], (name) => name),
      ]))
  )
    return call('stage.putAway', undefined);
  const id = verb && pickByRest(reader, [amongCounters(countersAtHand(line.game))])?.id;
  if (!id) return null;
  if (verb === 'advance') return call('counters.tick', { id, by: 1 });
  if (verb === 'reset' || verb === 'clear') return call('counters.edit', { id, path: ['value'], value: 0 });
  if (verb === 'remove' || verb === 'delete') return call('counters.remove', id);
  return call('counters.edit', { id, path: ['secret'], value: verb === 'hide' });
}

/** "make tide public". Part of a name is not enough, since it could mean someone, or a trait. */
function secrecyLast({ game, reader }: Line): Command | null {
  const [, typed = '', secret] = /^make (.+) (?:public|(secret))$/i.exec(reader.takeRest()) ?? [];
  const bare = (name: string): string => fold(name).replace(/^the /, '');
  const id = countersAtHand(game).find(({ name }) => bare(name) === bare(typed))?.id;
  return id ? call('counters.edit', { id, path: ['secret'], value: Boolean(secret) }) : null;
}

/** Words such as "hide" and "remove" are for characters first, and then for a counter or the handout that is up. */
export function propLine(line: Line): Command | null {
  return line.reader.firstOf([() => verbFirst(line), () => counterFirst(line), () => secrecyLast(line)]);
}
