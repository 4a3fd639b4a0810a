import { isRoll, seriesOf } from '#shared/roll';
import type { EntryView } from '#shared/views';

/** Tells which entries keep their buttons: the latest roll, and those before it that are still being played out. */
export function atHandAmong(entries: EntryView[]): (entry: EntryView) => boolean {
  const latest = entries.findLast((entry) => isRoll(entry) && !entry.struck);
  const parent = latest?.parent ?? null;
  const grandparent = entries.find((entry) => seriesOf(entry) === parent)?.parent ?? null;
  return (entry) => {
    const series = seriesOf(entry);
    const hasBoon = entry.priceLists.length > 0;
    const awaitsMore = entry.harms.length > 1 || entry.offers.some(({ urgency }) => urgency === 'due');
    if (entry.id === latest?.id) return true;
    if (entry.harms.length > 0 && entry.offers.some(({ kind }) => kind === 'apply')) return true;
    if (series === parent) return hasBoon || awaitsMore;
    if (series === grandparent) return hasBoon;
    return entry.harms.length > 0 && parent !== null && entry.parent === parent;
  };
}
