<script lang="ts">
  import type { PublicSide } from '#shared/frame';
  import { BOONS } from '#shared/systems/boons';
  import { signed } from '#shared/words';
  import Dice from '../ui/Dice.svelte';

  interface Props {
    result: NonNullable<PublicSide['result']>;
    specialDie: string;
    /** The room for the dice as a share of the screen's width, and the largest that one may be. */
    share: number;
    largest: string;
  }
  const { result, specialDie, share, largest }: Props = $props();

  const MOST_DICE = 24;
  const MOST_FACES = 24;
  const dice = $derived(result.dice.slice(0, MOST_DICE));
  const faces = $derived(dice.flatMap((die) => die.faces).length);
  const folded = $derived(faces > MOST_FACES);
  const across = $derived(Math.min(folded ? dice.length : faces, 8) * 1.16 + (result.modifier ? 0.9 : 0));
</script>

{#if dice.length > 0}
  <div class="throw" style:--die="clamp(7 * var(--u), {share / across}cqw, {largest})">
    <Dice
      {dice}
      {specialDie}
      {folded}
      captions
      doubles={result.boon !== null && BOONS[result.boon.kind].fromDoubles}
    />
    {#if result.dice.length > MOST_DICE}<span class="more">
        and {result.dice.length - MOST_DICE} more
      </span>{/if}
    {#if result.modifier}<span class="modifier">{signed(result.modifier)}</span>{/if}
  </div>
{/if}

<style>
  .throw {
    --dice-align: center;
    display: flex;
    align-items: start;
    justify-content: center;
    gap: calc(var(--die) * 0.24);
    min-width: 0;
    color: var(--muted);
  }
  /* Both 1s make snake eyes, so neither is dimmed. */
  :global(.botch) .throw :global(.faces) {
    opacity: 1;
  }
  .modifier {
    font-size: max(var(--die) * 0.44, 4.4 * var(--u));
    line-height: var(--die);
    white-space: nowrap;
  }
  .more {
    align-self: center;
  }
</style>
