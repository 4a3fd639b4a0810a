<script lang="ts">
  import type { Damage } from '#shared/roll';
  import type { EntryView } from '#shared/views';

  interface Props {
    damage: Damage;
    harms: EntryView['harms'];
    reminders: string[];
  }
  const { damage, harms, reminders }: Props = $props();
</script>

{#each harms as { name, working, result }, index (index)}
  <p class="row">
    {#if harms.length > 1}<span class="name clipped">{name}</span>{/if}
    <span class="muted grow">{working}</span>
    <span class={damage.applied ? (damage.heals ? 'good' : 'bad') : 'muted'}>
      {damage.applied ? 'Applied' : 'If applied'}: <b>{result}</b>
    </span>
  </p>
{/each}
{#each reminders as reminder (reminder)}
  <p class="violet-text clipped" title="{reminder}. Not counted: amend the damage if it applies.">
    ◇ {reminder}
  </p>
{/each}

<style>
  p {
    gap: 0.8rem;
    margin-top: 0.25rem;
  }
  .name {
    flex: none;
    width: clamp(5.5rem, 26cqw, 13rem);
  }
</style>
