// The process that the crash test kills. It waits to be told where to play, and acknowledges each step with a dot.
import { readFileSync, writeSync } from 'node:fs';
import { EndlessEvening } from './endless-evening.ts';

const { folder, path, from } = JSON.parse(readFileSync(0, 'utf8'));
const evening = new EndlessEvening(folder);
evening.desk.open(path);
for (let step = from; ; step++) {
  await evening.play(step);
  writeSync(1, '.');
}
