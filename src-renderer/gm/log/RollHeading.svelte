<script lang="ts">
  import { dotted } from '#shared/paper';
  import { targetsOf, type RollRecord } from '#shared/roll';
  import { bandWords, namesWords, sharedTrait } from '#shared/words';

  interface Props {
    record: RollRecord;
    /** What a test was for, or the row of a table that free dice give. */
    words: string;
    /** The TN that a whole party rolls against. */
    tn: string;
  }
  const { record, words, tn }: Props = $props();
  const targets = $derived(namesWords(targetsOf(record).map(({ name }) => name)));
</script>

{#if record.kind === 'dice' && record.damage}
  {const { heals, weapon } = $derived(record.damage)}
  {#if record.actor}
    <b>{record.actor.name}</b>
    <span class="muted">{heals ? 'heals' : 'hits'} {targets}{weapon && ` with ${weapon}`}</span>
  {:else}
    <b>{heals ? 'Healing' : 'Damage'}</b> <span class="muted">{heals ? 'for' : 'to'} {targets}</span>
  {/if}
{:else if record.kind === 'dice'}
  <b>{record.actor?.name ?? record.notation}</b>
  {#if record.actor}<span class="muted">{record.notation}</span>{/if}
  {#if words}<b>→ {words}</b>{/if}
{:else if record.form === 'party'}
  {const names = $derived(record.sides.map(({ actor }) => actor.name))}
  <b>{bandWords(names, record.ofParty)}</b>
  <span class="muted">{dotted([words, sharedTrait(record.sides.map(({ check }) => check.trait)), tn])}</span>
{:else}
  {#each record.sides as { actor, check }, index (index)}
    {#if index > 0}<span class="muted against">against</span>{/if}
    <b>{actor.name}</b>
    <span class="muted">{dotted([index === 0 && words, check.trait])}</span>
  {/each}
{/if}

<style>
  b {
    margin-right: 0.2em;
  }
  .against {
    margin: 0 0.2em 0 0.6em;
  }
</style>
