<script lang="ts">
  import type { PublicRoll } from '#shared/frame';
  import { namesWords } from '#shared/words';

  interface Props {
    roll: PublicRoll;
  }
  const { roll }: Props = $props();

  const remarks = $derived(
    [
      roll.targets.length > 0 && `${roll.helps ? 'helping' : 'against'} ${namesWords(roll.targets)}`,
      roll.label && `“${roll.label}”`,
      roll.tn !== null && `TN ${roll.tn}`,
      roll.reroll && 'Rerolled',
    ].filter(Boolean),
  );
</script>

{#if remarks.length > 0}<p>{remarks.join(' · ')}</p>{/if}

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    color: var(--muted);
    font-size: calc((3.3 + 0.9 * var(--room)) * var(--u));
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
