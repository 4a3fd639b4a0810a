import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const MECHANICS = /benn(y|ies)|soak|joker|shaken|stunt|dragon.?die/i;
const AT_HOME = /\/(systems|migrations|testing)\/|\.test\.ts$/;
/** The notation of dice, and the drawing of dice and cards, know what they draw. */
const DRAWING = [
  'src-main/rules/dice/faces.ts',
  'src-renderer/ui/Dice.svelte',
  'src-renderer/ui/PlayingCard.svelte',
  'src-shared/dice.ts',
];

test('the core names no mechanic of a system', () => {
  const files = globSync('src-*/**/*.{ts,svelte,css}', { cwd: ROOT }).map((file) =>
    file.replaceAll('\\', '/'),
  );
  const naming = files.filter((file) => MECHANICS.test(readFileSync(join(ROOT, file), 'utf8')));
  expect(naming.filter((file) => !AT_HOME.test(file)).sort()).toEqual(DRAWING);
});
