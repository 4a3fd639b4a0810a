<script lang="ts">
  import type { PublicRoll } from '#shared/frame';
  import { dotted, rollRemarks } from '#shared/paper';

  interface Props {
    roll: PublicRoll;
  }
  const { roll }: Props = $props();

  const remarks = $derived(dotted([rollRemarks({ ...roll, reroll: false }), roll.reroll && 'Rerolled']));
</script>

{#if remarks}<p>{remarks}</p>{/if}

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
