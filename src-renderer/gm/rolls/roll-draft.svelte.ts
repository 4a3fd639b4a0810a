import { untrack } from 'svelte';
import type { ActionFacts } from '#shared/edition';
import type { Options, TestInput } from '#shared/requests';
import { areFriends } from '#shared/sides';
import type { Visibility } from '#shared/roll';
import type { CharacterSummary, TableView } from '#shared/views';
import type { ActionTraits } from '../../systems/props.ts';
import { SYSTEMS } from '../../systems/registry.ts';
import type { RollStart } from '../ui.svelte.ts';
import { likelyRollers, membersOf } from './bands.ts';
import { actionIn, actionKey, sideDraft, sideInput } from './side-draft.ts';

/** A value for a `$derived` that the GM can write over, and that starts again when `key` changes. */
export function afresh<T>(_key: unknown, start: () => T): T {
  return untrack(start);
}

/** Who rolls what, at whom and with which options, as the roll panel is being filled in. */
export class RollDraft {
  readonly #table: () => TableView;
  side = $state(sideDraft(null));
  opponent = $state(sideDraft(null));
  /** The kind of an action that is rolled with the chosen trait. */
  manner = $state('');
  without = $state.raw<string[]>([]);
  visibility = $state<Visibility | null>(null);

  constructor(table: () => TableView, { who, purpose, trait }: RollStart) {
    this.#table = table;
    const action = purpose && actionKey(purpose.kind, purpose.item);
    this.side = sideDraft(who ?? table().present[0]?.id ?? 'stand-in', action ?? trait);
  }

  /** Empty unless several are to roll. */
  readonly members = $derived.by(() => membersOf(this.#table(), this.side.who));
  readonly #picked = $derived(this.side.who === 'stand-in' ? null : actionIn(this.side.action));
  readonly manners = $derived.by(() =>
    typeof this.side.who === 'number' && !this.#picked
      ? this.#table().facts.actions.filter(({ needs }) => needs.includes('trait'))
      : [],
  );
  readonly action: ActionFacts | undefined = $derived.by(() =>
    this.#picked
      ? this.#table().facts.actions.find(({ kind }) => kind === this.#picked?.kind)
      : this.manners.find(({ kind }) => kind === this.manner),
  );
  readonly #traits: ActionTraits = $derived.by(
    () => SYSTEMS[this.#table().facts.system].actions[this.action?.kind ?? ''] ?? {},
  );

  readonly #deed = $derived(`${this.side.who} ${this.action?.kind}`);
  /** Changes with whatever decides which options fit. */
  readonly subject = $derived(`${this.#deed} ${this.#picked?.item}`);
  options: Options = $derived(afresh(this.subject, () => ({})));
  targets = $derived(afresh(this.#deed, () => this.#likelyTargets()));
  helped = $derived(afresh(this.#deed, () => (this.#traits.aidsTrait ? '' : null)));
  /** Null until the GM has ticked or unticked someone. */
  ticked = $derived(afresh<number[] | null>(this.#deed, () => null));

  readonly rollers: CharacterSummary[] = $derived.by(() => {
    const ids =
      this.ticked ?? likelyRollers(this.#table(), this.members, this.action, this.visibility === 'secret');
    return this.members.filter(({ id }) => ids.includes(id));
  });
  readonly form = $derived.by((): NonNullable<TestInput['form']> => {
    if (this.members.length > 0 || this.side.who === 'party') return 'party';
    return this.opponent.who !== null && !this.action ? 'opposed' : 'single';
  });
  /** The caption of each side's field for real dice. */
  readonly hands = $derived.by(() => {
    if (this.form === 'party') return this.rollers.map(({ name }) => `${name}’s dice`);
    return this.form === 'opposed' || this.#traits.resisted
      ? ['Real dice', 'Opponent’s real dice']
      : ['Real dice'];
  });

  readonly request = $derived.by((): TestInput => {
    const { form, side, action, options, targets } = this;
    const sides =
      form === 'party'
        ? this.rollers.map(({ id }) => sideInput(side, id))
        : [
            { ...sideInput(side), without: this.without },
            ...(form === 'opposed' ? [sideInput(this.opponent)] : []),
          ];
    const purpose = action
      ? { kind: action.kind, item: this.#picked?.item ?? this.helped ?? '', targets }
      : null;
    // One of a group who rolls alone makes an ordinary entry.
    const isAlone = form === 'party' && side.who !== 'party' && sides.length === 1;
    return { form: isAlone ? 'single' : form, sides, purpose, options };
  });

  #likelyTargets(): number[] {
    if (!this.action?.needs.includes('target')) return [];
    const { present } = this.#table();
    const roller = this.members[0] ?? present.find(({ id }) => id === this.side.who);
    const isLikely = (other: CharacterSummary): boolean =>
      this.#traits.helps
        ? other !== roller && (!roller || areFriends(other, roller))
        : (!roller || !areFriends(other, roller)) && !other.vitals.out;
    const target = present.find((other) => !other.hidden && isLikely(other));
    return target ? [target.id] : [];
  }
}
