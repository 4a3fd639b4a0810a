import { ask } from '../api.ts';
import { mirror } from '../mirror.svelte.ts';
import { ui } from '../ui.svelte.ts';
import { bandOf } from './bands.ts';

/** Opens the roll panel on the first weapon of a character, or of a group. */
export async function startAttack(ids: number[]): Promise<void> {
  const { table } = mirror;
  const first = table?.present.find(({ id, vitals }) => ids.includes(id) && !vitals.out);
  const action = table?.facts.actions.find(({ needs }) => needs.includes('target') && needs.includes('item'));
  if (!first || !action) return;
  const item = (await ask('characters.get', first.id))?.items[action.kind]?.[0];
  const who = first.group && ids.length > 1 ? bandOf(first.group) : first.id;
  if (item) ui.dialog = { name: 'roll', start: { who, purpose: { kind: action.kind, item } } };
}
