import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Desk } from '../desk/desk.ts';
import { dispatch } from '../desk/dispatch.ts';

/** Most of these change several rows, in several tables. */
const LINES = [
  'mira dex tn 11',
  'party perception hard',
  'hurt tam 3',
  'undo',
  'redo',
  'heal tam 3',
  'fight',
  'next',
  'undo',
  'undo',
  'mira leg vs goalie speed secret',
  'reveal',
  'amend +2',
  'note The rope is fraying',
];

/** Play in which each step, with its dice and its time, follows from its number alone. */
export class EndlessEvening {
  #step = 0;
  #draws = 0;

  constructor(folder) {
    const hash = () => createHash('sha256').update(`${this.#step} ${this.#draws++}`).digest().readUInt32BE();
    this.desk = new Desk({
      folders: { campaigns: join(folder, 'campaigns'), data: join(folder, 'data') },
      random: (sides) => 1 + (hash() % sides),
      now: () => this.#step * 1000,
      onFault: (error) => {
        throw error;
      },
      shell: { tellGm() {}, tellTv() {}, tvStatus() {} },
    });
  }

  async play(step) {
    // A roll made during the check of a larger file is thrown again after it, and would get other faces.
    await this.desk.keeper.checking;
    [this.#step, this.#draws] = [step, 0];
    const line = LINES[step % LINES.length];
    const result = await dispatch(this.desk, 'line.run', { line });
    if (!result.ok) throw new Error(`${line}: ${result.message}`);
  }
}
