import type { ActionFacts } from '#shared/edition';
import { joining } from '#shared/roll';
import type { CharacterSummary, TableView } from '#shared/views';

/** Several who can roll in one entry: the heroes, or a group by its id. */
export type Band = 'party' | `group ${string}`;

export function bandOf({ id }: { id: string }): Band {
  return `group ${id}`;
}

/** Nobody, unless `who` is a band. */
export function membersOf({ present }: TableView, who: unknown): CharacterSummary[] {
  return present.filter(({ kind, group }) =>
    who === 'party' ? kind === 'pc' : group && bandOf(group) === who,
  );
}

export function groupsIn({ present }: TableView): { band: Band; name: string }[] {
  const groups = Map.groupBy(
    present.flatMap(({ group }) => group ?? []),
    bandOf,
  );
  return [...groups].flatMap(([band, [first, second]]) =>
    first && second ? { band, name: first.name } : [],
  );
}

/** Those of a band who roll, until the GM ticks others. */
export function likelyRollers(
  { fight }: TableView,
  members: CharacterSummary[],
  action: ActionFacts | undefined,
  secret: boolean,
): number[] {
  const able = members.filter(({ sitsOut, vitals }) => !vitals.out && !sitsOut.includes(action?.kind ?? ''));
  const acted = action?.needs.includes('target') ? (fight?.turns.flatMap((turn) => turn.acted) ?? []) : [];
  return joining(able, acted, secret).map(({ id }) => id);
}
