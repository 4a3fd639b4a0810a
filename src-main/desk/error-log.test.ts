import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, TestTable } from '../testing/table.ts';
import { ERROR_LOG_BYTES, ErrorLog } from './error-log.ts';

test('an entry has the time, the stack and the cause', () => {
  const log = new ErrorLog(scratchFolder());
  log.add('main', new Error('Outer', { cause: new Error('Inner') }));
  expect(readFileSync(log.path, 'utf8')).toMatch(
    /^\d{4}-\S+Z main: Error: Outer\n.*error-log\.test\.ts.*Inner/s,
  );
});

test('an error that repeats for ever fills two files and no more', () => {
  const folder = scratchFolder();
  const log = new ErrorLog(folder);
  for (let count = 0; count < 50; count++) log.add('window', 'x'.repeat(ERROR_LOG_BYTES / 10));
  expect(readdirSync(folder).sort()).toEqual(['errors.old.txt', 'errors.txt']);
  expect(statSync(log.path).size).toBeLessThan(1.2 * ERROR_LOG_BYTES);
});

test('Help has a file to open before anything has gone wrong', async () => {
  const opened = [];
  const table = new TestTable({
    shell: { openPath: async (path) => opened.push(readFileSync(path, 'utf8')) },
  });
  await table.call('errors.openLog');
  expect(opened).toEqual(['Openroll writes its errors below this line.\n']);
});
