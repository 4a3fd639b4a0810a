<script lang="ts">
  import type { CharacterSummary, FightView } from '#shared/views';
  import { counted, namesWords } from '#shared/words';
  import { act } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import { mirror } from '../mirror.svelte.ts';

  interface Props {
    turn: FightView['turns'][number];
    members: CharacterSummary[];
  }
  const { turn, members }: Props = $props();

  const counting = $derived(
    turn.current
      ? members.flatMap(({ conditions }) => conditions.filter(({ turns }) => turns !== undefined))
      : [],
  );
  const namesOf = (ids: number[]): string =>
    namesWords(members.filter(({ id }) => ids.includes(id)).map(({ name }) => name));

  async function roll(kind: string, ids: number[]): Promise<void> {
    const together = mirror.table?.facts.actions.find((action) => action.kind === kind)?.together;
    const sides = ids.slice(0, together ? Infinity : 1).map((id) => ({ who: { id } }));
    await act('rolls.test', { form: sides.length > 1 ? 'party' : 'single', sides, purpose: { kind } });
  }

  async function regenerate(id: number, amount: string): Promise<void> {
    if (Number(amount)) await act('characters.heal', { ids: [id], amount: Number(amount) });
    else
      await composer.start({
        on: 'field',
        set: { kind: 'damage', heals: true, notation: amount, targets: [id] },
      });
  }
</script>

{#each turn.due as { action, condition, label, ids } (action)}
  <p class="row" role="group" aria-label="Due">
    <span class="bad grow">{members.length > 1 ? `${condition}: ${namesOf(ids)}` : 'Due this turn'}</span>
    <button class="small primary" title="Rolls it now, with the app’s dice" onclick={() => roll(action, ids)}>
      {label} now
    </button>
  </p>
{/each}
{#each turn.harming as { id, name, dice } (`${id} ${name}`)}
  <p class="row" role="group" aria-label="Due">
    <span class="bad grow clipped">{members.length > 1 ? `${namesOf([id])}: ` : ''}{name}</span>
    <button
      class="small"
      onclick={() =>
        composer.start({
          on: 'field',
          set: { kind: 'damage', notation: dice, targets: [id], armor: 'none' },
        })}
    >
      Deal {dice}
    </button>
  </p>
{/each}
{#each turn.regenerating as { id, amount } (id)}
  <p class="row" role="group" aria-label="Due">
    <span class="good grow clipped">{members.length > 1 ? `${namesOf([id])}: ` : ''}Regenerates</span>
    <button class="small" onclick={() => regenerate(id, amount)}>
      Heal {amount}
    </button>
  </p>
{/each}
{#each counting as { name, turns }, index (index)}
  <p class="bad">{name}: {turns ? `${counted(turns, 'round')} left` : 'time is up'}</p>
{/each}
{#if turn.onHold}
  <p class="row">
    <span class="gold grow">On Hold</span>
    <button class="small" onclick={() => act('fights.act', turn.members[0] ?? 0)}>Act</button>
  </p>
{/if}

<style>
  p {
    padding: 0.1rem 0 0.1rem 0.45rem;
    font-size: 0.87rem;
  }
</style>
