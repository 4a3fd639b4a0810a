<script lang="ts">
  import type { ChallengeView } from '#shared/views';
  import { liveOdds } from './odds.svelte.ts';
  import { headlineWords, outlookWords } from './wording.ts';

  interface Props {
    challenge: ChallengeView;
  }
  const { challenge }: Props = $props();
  const id = $derived(challenge.id);

  const odds = liveOdds('challenges.odds', () => id);
</script>

{#if odds.value?.forecast}
  {const words = $derived(outlookWords(challenge, odds.value.forecast))}
  <b class="gold" title="{words} {headlineWords(challenge, odds.value)}">{words}</b>
  {#if challenge.facts.bands}<span class="muted">to get anywhere</span>
  {:else if challenge.shape === 'race'}<span class="muted clipped">
      {headlineWords(challenge, odds.value)}
    </span>{/if}
{/if}

<style>
  b {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
