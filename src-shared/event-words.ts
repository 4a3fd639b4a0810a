import type { ChangeResult } from './operation.ts';
import type { Entry, GameEvent } from './roll.ts';
import { listed, numeral, signed } from './words.ts';

const MOST_NAMES = 3;

/** "Tam: Health 35 → 28, no longer Prone". */
export function resultWords({ name, figures, added, removed }: ChangeResult, verb = ''): string {
  const parts = [
    ...figures.map((figure) =>
      figure.to === null
        ? `${figure.name} ${signed(figure.by)}`
        : `${figure.name} ${numeral(figure.to - figure.by)} → ${numeral(figure.to)}`,
    ),
    ...added,
    ...removed.map((condition) => `no longer ${condition}`),
  ];
  return `${name}${verb}: ${parts.join(', ')}`;
}

function changesWords(
  { changes: [first] }: Extract<GameEvent, { changes: unknown }>,
  entry: Aftermath,
): string {
  if (entry.lapsed) return `No effect: ${entry.lapsed}`;
  const injury = first?.change.kind === 'injure' ? first.change.amount : 0;
  const verb = injury === 0 ? '' : ` is ${injury > 0 ? 'hurt' : 'healed'}`;
  const words = entry.results.map((result) => resultWords(result, verb)).join(' · ') || 'Nothing changes';
  return first?.change.kind === 'rest' ? `${first.change.name} · ${words}` : words;
}

type Aftermath = Pick<Entry, 'results' | 'lapsed'>;

export function eventWords(event: GameEvent, entry: Aftermath): string {
  switch (event.what) {
    case 'session':
      return `Session ${event.number} begins`;
    case 'sessionEnds':
      return 'The session ends';
    case 'scene':
      return `Play ${event.name}`;
    case 'show':
      return event.exhibit.kind === 'cards' ? `Drawn: ${event.name}` : `Show ${event.name} on the TV`;
    case 'pass':
      return `${event.name} passes in ${event.title}`;
    case 'withdrawal':
      return `Out of ${event.title}: ${event.name}`;
    case 'adjustment':
      return `${event.title}: ${event.name} ${event.from} → ${event.to}`;
    case 'timeUp':
      return `Time is up for ${event.title}`;
    case 'fightBegins':
      return 'A fight begins';
    case 'fightEnds':
      return `The fight ends in round ${event.round}`;
    case 'challenge':
      return event.step === 'begins' || event.step === 'resumes'
        ? `${event.title} ${event.step}${event.secret ? ' in secret' : ''}`
        : `${event.title} is ${event.step}`;
    case 'enter': {
      const manner = `${event.hidden ? ', hidden' : ''}${event.stock ? ', with stock sheets' : ''}`;
      return `${event.count === 1 ? `${event.name} enters` : `${event.count} ${event.name} enter`} the scene${manner}`;
    }
    case 'leave': {
      const { names } = event;
      const who = names.length > MOST_NAMES ? `${names.length} characters` : listed(names, 'and');
      return `${who} ${names.length === 1 ? 'leaves' : 'leave'} the scene`;
    }
    case 'changes':
    case 'expiry':
    case 'payment':
      return changesWords(event, entry) + (event.secret ? ' · in secret' : '');
    case 'sentence':
      return event.text;
  }
}
