import type { PublicRoll } from '#shared/frame';
import type { RecapItem } from '#shared/paper';

const EACH = 3;

interface Ranked {
  name: string;
  total: number;
  roll: PublicRoll;
}

function joined(list: Ranked[], next: Ranked, direction: 1 | -1): Ranked[] {
  if (list.some(({ name, total }) => name === next.name && total === next.total)) return list;
  return [...list, next].sort((a, b) => direction * (a.total - b.total) || 0).slice(0, EACH);
}

/** The best and the worst tests on the heroes' side, by their totals. Of equals, the earlier stays, and nobody has two. */
export class Highlights {
  #best: Ranked[] = [];
  #worst: Ranked[] = [];

  see(whole: PublicRoll): void {
    for (const side of whole.sides) {
      const { who, friendly, result, verdict } = side;
      if (!who || !friendly || !result) continue;
      const target =
        whole.form === 'opposed' ? whole.sides.find((other) => other !== side)?.who?.name : side.target;
      const roll: PublicRoll = {
        ...whole,
        form: 'single',
        winner: null,
        sides: [side],
        targets: target ? [target] : whole.targets,
      };
      const ranked = { roll, name: who.name, total: verdict === 'snake-eyes' ? -Infinity : result.total };
      if (verdict === 'success') this.#best = joined(this.#best, ranked, -1);
      else if (verdict) this.#worst = joined(this.#worst, ranked, 1);
    }
  }

  get items(): RecapItem[] {
    const part = (text: string, ranked: Ranked[]): RecapItem[] =>
      ranked.length > 0
        ? [{ kind: 'heading', text }, ...ranked.map(({ roll }) => ({ kind: 'roll' as const, roll }))]
        : [];
    return [...part('The best rolls', this.#best), ...part('The worst rolls', this.#worst)];
  }
}
