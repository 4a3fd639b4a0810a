import { on } from 'svelte/events';

/** Whatever acts on a click or on Enter. Fields are left alone, where a double click selects a word. */
const CONTROLS = 'button, a, label, summary, [role=button], input[type=checkbox]';
/** A control for counting, such as + and −, on which every click is meant. */
const COUNTERS = '[data-counts]';

/** Set by the first click of a series if it landed on a control that acts. */
let acted: Element | null = null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The first click often puts something else under the pointer, so the rest are stopped wherever they land. */
function guardClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (event.detail === 1) acted = control;
  const counts = control === acted && control?.matches(COUNTERS);
  if (event.detail > 1 && (acted ?? control) && !counts) swallow(event);
}

function guardKey(event: KeyboardEvent): void {
  if (!event.repeat || !(event.target instanceof Element)) return;
  const presses =
    event.key === 'Enter'
      ? !event.target.matches('textarea')
      : event.key === ' ' && event.target.matches(CONTROLS);
  if (presses) swallow(event);
}

/** One gesture acts once: a double click is one click, and a held key one press. Returns the function that ends this. */
export function guardGestures(): () => void {
  const stops = [
    on(window, 'mousedown', guardClick, { capture: true }),
    on(window, 'click', guardClick, { capture: true }),
    on(window, 'keydown', guardKey, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
