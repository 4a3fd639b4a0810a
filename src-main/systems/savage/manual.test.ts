import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { effectsWords } from '../../rules/effect-words.ts';
import { EDITIONS } from '../registry.ts';
import { ADVENTURE_FEATURES, DELUXE_FEATURES } from './catalogue.ts';

const PAGE = join(import.meta.dirname, '../../../docs/rules.md');
const TABLE = /(?<=<!-- catalogue -->\n\n)[^]*?(?=\n\n<!-- end -->)/;

// “npm run test:unit -- manual -u” writes the table.
test('the manual lists the catalogue as it is', async () => {
  const names = Object.keys({ ...ADVENTURE_FEATURES.rows, ...DELUXE_FEATURES.rows }).sort();
  const rows = names.map((name) => {
    const [adventure, deluxe] = [ADVENTURE_FEATURES, DELUXE_FEATURES].map(
      ({ rows }) => effectsWords(EDITIONS['savage-adventure'], rows[name] ?? []) || '–',
    );
    return `| ${name} | ${adventure} | ${deluxe === adventure ? 'the same' : deluxe} |`;
  });
  const page = readFileSync(PAGE, 'utf8');
  expect(page).toMatch(TABLE);
  const written = page.replace(
    TABLE,
    ['| Name | Adventure Edition | Deluxe |', '| - | - | - |', ...rows].join('\n'),
  );
  await expect(await format(written, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(
    PAGE,
  );
});
