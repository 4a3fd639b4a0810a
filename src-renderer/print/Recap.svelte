<script lang="ts">
  import { challengeWords, NOTHING_TO_RECAP, type PaperRecap } from '#shared/paper';
  import { plainRoll } from './plain-roll.ts';
  import RecapRoll from './RecapRoll.svelte';

  interface Props {
    recap: PaperRecap;
  }
  const { recap }: Props = $props();

  /** A drawn roll takes a third of a megabyte to lay out, so a long recap is set as plain lines. */
  const MOST_DRAWN = 600;
  const drawn = $derived(recap.items.length <= MOST_DRAWN);
</script>

<h1>{recap.title}</h1>
{#each recap.items as item, index (index)}
  {#if item.kind === 'session'}
    <h2>{item.heading} <small class="muted">{item.date}</small></h2>
  {:else if item.kind === 'roll' && drawn}
    <RecapRoll roll={item.roll} specialDie={recap.specialDie} />
  {:else if item.kind === 'roll'}
    <p class="plain">{plainRoll(item.roll)}</p>
  {:else if item.kind === 'note'}
    <p class="note">{item.text}</p>
  {:else}
    <p class="challenge"><b>{item.challenge.title}</b> <span>{challengeWords(item.challenge)}</span></p>
  {/if}
{:else}
  <p class="muted">{NOTHING_TO_RECAP}</p>
{/each}

<style>
  h1 {
    margin-bottom: 1rem;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-top: 1.6rem;
    padding-bottom: 0.25rem;
    border-bottom: 2px solid var(--gold-fill);
    font-size: 1.6rem;
  }
  small {
    font: 1rem var(--text-font);
  }
  .plain {
    padding: 0.1rem 0 0.1rem 1.5rem;
    text-indent: -1.5rem;
    white-space: pre-line;
  }
  .note {
    margin: 0.9rem 0;
    font: 1.15rem / 1.45 var(--name-font);
    white-space: pre-wrap;
  }
  .challenge {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    margin: 0.6rem 0;
    padding: 0.5rem 0.9rem;
    border: 1px solid var(--gold-fill);
    border-radius: 7px;
    break-inside: avoid;
  }
  .challenge b {
    font: 600 1.2rem var(--name-font);
  }
  .challenge span {
    flex: none;
    color: var(--gold);
    font-weight: 600;
  }
</style>
