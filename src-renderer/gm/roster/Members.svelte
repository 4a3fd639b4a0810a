<script lang="ts">
  import { isHurt } from '#shared/gauge';
  import { dotted } from '#shared/paper';
  import type { CharacterSummary } from '#shared/views';
  import { markOf } from '#shared/words';
  import { act } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import Figures from './Figures.svelte';
  import Status from './Status.svelte';

  interface Props {
    name: string;
    members: CharacterSummary[];

    chosen: CharacterSummary | undefined;
    acted: number[];
  }
  const { name, members, chosen, acted }: Props = $props();

  const unseen = $derived(members.filter(({ hidden }) => hidden));
  /** Each condition with the numbers of those who have it. */
  const afflictions = $derived.by(() => {
    const borne = members.flatMap((member) =>
      member.vitals.out ? [] : member.conditions.map((condition) => ({ member, condition })),
    );
    return [...Map.groupBy(borne, ({ condition }) => condition.name)].map(([condition, all]) => ({
      id: all[0]?.member.id ?? 0,
      words: `${all.map(({ member }) => markOf(member.name)).join(', ')} ${all.length > 1 ? 'are' : 'is'} ${condition}`,
    }));
  });

  function stateOf(member: CharacterSummary): string {
    const { id, vitals, conditions, hidden } = member;
    const { gauge, out } = vitals;
    return dotted([
      out ? 'Out' : `${gauge.name} ${gauge.value}`,
      ...conditions.map((one) => one.name),
      hidden && 'hidden',
      acted.includes(id) && 'has acted',
    ]);
  }
</script>

<div class="row wrap members">
  {#each members as member (member.id)}
    {const { id, hidden, conditions, vitals } = $derived(member)}
    <button
      class={[
        'small',
        {
          hidden,
          out: vitals.out,
          afflicted: conditions.length > 0,
          acted: acted.includes(id),
          aimed: composer.isAimedAt(id),
          chosen: member === chosen,
        },
      ]}
      aria-label={member.name}
      title={stateOf(member)}
      onclick={(event) => composer.pick([id], event)}
    >
      <span class="clipped">{markOf(member.name)}</span>
      {#if isHurt(vitals.gauge) && !vitals.out}<small class="bad">
          {vitals.gauge.fills ? '•'.repeat(vitals.gauge.value) : `♥${vitals.gauge.value}`}
        </small>{/if}
    </button>
  {/each}
  {#if unseen.length > 0}
    <button
      class="small bare violet-text"
      aria-label="Unhide {name}"
      onclick={() => act('characters.setHidden', { ids: unseen.map(({ id }) => id), hidden: false })}
    >
      Unhide
    </button>
  {/if}
  {#each afflictions as { id, words } (words)}
    <button class="small bare gold" onclick={() => composer.show([id])}>{words}</button>
  {/each}
</div>
{#if chosen}
  <div class="member" role="group" aria-label={chosen.name}>
    <div class="row"><b class="clipped">{chosen.name}</b><Figures character={chosen} /></div>
    <div class="row">
      <span class="grow"><Status character={chosen} /></span><button
        class="small bare muted"
        aria-label="{chosen.name} leaves"
        onclick={() => act('fights.dismiss', [chosen.id])}
      >
        Leaves
      </button>
    </div>
  </div>
{/if}

<style>
  .members {
    gap: 3px;
    padding: 1px 0 2px 4px;
    font-size: 0.87rem;
  }
  .members button:not(.bare) {
    gap: 0.3em;
    min-width: 28px;
    max-width: 8rem;
    padding: 0 0.4em;
  }
  small {
    font-size: 0.75rem;
  }
  .afflicted:not(.out) {
    border-color: var(--gold);
    color: var(--gold);
  }
  .hidden {
    border-style: dashed;
    color: var(--secret);
  }
  .acted::after {
    content: '✓' / '';
    color: var(--muted);
  }
  .out {
    border-color: transparent;
    color: var(--muted);
    text-decoration: line-through;
  }
  .chosen {
    background: var(--line);
  }
  .aimed {
    box-shadow: inset 0 0 0 2px var(--bad);
  }
  .member {
    padding: 2px 0 0 4px;
    border-top: 1px solid var(--line);
  }
  .member .row {
    flex-wrap: wrap;
    gap: 0 0.3rem;
  }
</style>
