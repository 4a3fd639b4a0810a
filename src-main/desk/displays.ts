import { z } from 'zod';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Display {
  id: number;
  label: string;
  /** In the system's scaled points. */
  bounds: Rectangle;
  scaleFactor: number;
}

/** A display as it is remembered. Its size is in true pixels, so that it outlives a change of scale. */
export const displayChoiceSchema = z.object({
  id: z.number(),
  label: z.string(),
  width: z.int(),
  height: z.int(),
});
export type DisplayChoice = z.output<typeof displayChoiceSchema>;

export function choiceOf({ id, label, bounds, scaleFactor }: Display): DisplayChoice {
  return {
    id,
    label,
    width: Math.round(bounds.width * scaleFactor),
    height: Math.round(bounds.height * scaleFactor),
  };
}

export function describeDisplay(display: Display): string {
  const { label, width, height } = choiceOf(display);
  return `${label ? `${label}, ` : ''}${width}×${height}`;
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** The display that holds most of a window. */
export function displayHolding(displays: Display[], window: Rectangle): Display | undefined {
  return displays
    .filter(({ bounds }) => overlap(bounds, window) > 0)
    .toSorted((a, b) => overlap(b.bounds, window) - overlap(a.bounds, window))[0];
}

/** Ids change between plugs and starts, so after the id come the label and size, and then the label alone. */
export function recognise(displays: Display[], choice: DisplayChoice | null): Display | undefined {
  if (!choice) return undefined;
  const labelled = displays.filter(({ label }) => label === choice.label);
  const sized = labelled.filter((display) => {
    const { width, height } = choiceOf(display);
    // Scaled bounds are rounded, which can cost a pixel or two.
    return Math.abs(width - choice.width) <= 2 && Math.abs(height - choice.height) <= 2;
  });
  const only = (matches: Display[]): Display | undefined => (matches.length === 1 ? matches[0] : undefined);
  return (
    labelled.find(({ id }) => id === choice.id) ?? only(sized) ?? (choice.label ? only(labelled) : undefined)
  );
}

/** Where the TV belongs: never on the GM's display, and nowhere if that would be a guess among several. */
export function chooseTvDisplay(
  displays: Display[],
  gm: Display | undefined,
  choice: DisplayChoice | null,
): Display | undefined {
  // A display that covers the GM's is a mirror of it.
  const others = displays.filter(
    (display) => !gm || (display.id !== gm.id && overlap(display.bounds, gm.bounds) === 0),
  );
  if (displays.length < 2) return undefined;
  return recognise(others, choice) ?? (others.length === 1 ? others[0] : undefined);
}

/** Where the GM window opens: where it was, else on the primary display, and never on the TV. */
export function chooseGmDisplay(
  displays: Display[],
  primary: Display,
  saved: Rectangle | null,
  choice: DisplayChoice | null,
): Display {
  const tv = recognise(displays, choice);
  const safe = displays.filter((display) => display !== tv);
  return (
    (saved && displayHolding(safe, saved)) ?? safe.find(({ id }) => id === primary.id) ?? safe[0] ?? primary
  );
}
