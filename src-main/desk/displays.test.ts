import { expect, test } from 'vitest';
import { choiceOf, chooseGmDisplay, chooseTvDisplay, displayHolding } from './displays.ts';

const display = (id, label, x, y, width, height, scaleFactor = 1) => ({
  id,
  label,
  bounds: { x, y, width, height },
  scaleFactor,
});
const laptop = display(1, 'Built-in', 0, 0, 1440, 900, 2);
const tv = display(2, 'Living room', -1920, -180, 1920, 1080, 2);
const monitor = display(3, 'Desk', 1440, 0, 1920, 1080);
const choice = choiceOf(tv);

test.each([
  ['by its id', tv],
  ['under another id', { ...tv, id: 9 }],
  ['under another id, place and scale', display(9, 'Living room', 3360, 0, 2560, 1440, 1.5)],
  ['under another id and size', display(9, 'Living room', -1280, 0, 1280, 720)],
])('the chosen TV is found %s', (_how, now) => {
  expect(chooseTvDisplay([laptop, monitor, now], laptop, choice)).toBe(now);
});

test('an id that has passed to another display is not followed', () => {
  const swapped = [laptop, { ...monitor, id: 2 }, { ...tv, id: 3 }];
  expect(chooseTvDisplay(swapped, laptop, choice).label).toBe('Living room');
});

test('displays with no label are told apart by size', () => {
  const [small, large] = [display(7, '', 1440, 0, 1280, 720), display(8, '', 2720, 0, 1920, 1080)];
  expect(
    chooseTvDisplay([laptop, small, large], laptop, { id: 2, label: '', width: 1920, height: 1080 }),
  ).toBe(large);
});

test('the only other display stands in, but among several there is no guess', () => {
  expect(chooseTvDisplay([laptop, monitor], laptop, choice)).toBe(monitor);
  expect(chooseTvDisplay([laptop, monitor, tv], laptop, null)).toBeUndefined();
});

test('the TV never goes on the GM’s display, nor on a mirror of it', () => {
  expect(chooseTvDisplay([laptop], laptop, choiceOf(laptop))).toBeUndefined();
  expect(
    chooseTvDisplay([laptop, display(2, 'Living room', 0, 0, 1920, 1080)], laptop, choice),
  ).toBeUndefined();
});

test('a window belongs to the display that holds most of it, at negative coordinates too', () => {
  expect(displayHolding([laptop, tv], { x: -700, y: -100, width: 1000, height: 600 })).toBe(tv);
  expect(displayHolding([laptop, tv], { x: 9000, y: 0, width: 100, height: 100 })).toBeUndefined();
});

test('the GM window opens where it was, but never on the TV, even if that is the primary display', () => {
  const on = ({ bounds }) => ({ ...bounds, width: 900, height: 600 });
  expect(chooseGmDisplay([laptop, tv, monitor], laptop, on(monitor), choice)).toBe(monitor);
  expect(chooseGmDisplay([laptop, tv], laptop, on(tv), choice)).toBe(laptop);
  expect(chooseGmDisplay([tv, laptop], tv, null, choice)).toBe(laptop);
});
