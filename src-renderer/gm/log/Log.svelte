<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { Virtualizer } from 'virtua/svelte';

  import type { TableView } from '#shared/views';
  import { mirror } from '../mirror.svelte.ts';
  import { atHandAmong } from './at-hand.ts';
  import EmptyLog from './EmptyLog.svelte';
  import Entry from './Entry.svelte';
  import { LogPages } from './pages.svelte.ts';
  import { spoken } from './wording.ts';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();

  const NEAR_END_PX = 40;
  const NEAR_TOP_PX = 600;
  /** New entries move the log up as they are measured, which is not the GM scrolling. */
  const SETTLING_MS = 400;

  const pages = new LogPages();
  const isAtHand = $derived(atHandAmong(pages.entries));
  let scroller = $state<HTMLElement>();
  let announcement = $state('');
  /** The log follows its newest entry until the GM scrolls up. */
  let following = true;
  let addedAt = -Infinity;
  let lastTop = 0;

  onMount(() => {
    void pages.loadOlder();
    return mirror.onEntries(async (changed) => {
      const added = pages.merge(changed).at(-1);
      if (!added) return;
      following = true;
      addedAt = performance.now();
      announcement = spoken(added);
      await tick();
      follow();
      pages.trim();
    });
  });

  function follow(): void {
    if (following) scroller?.scrollTo({ top: scroller.scrollHeight });
  }

  function followOnResize(element: HTMLElement): () => void {
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }

  /**
   * The list sets its height when it has measured its entries. A ResizeObserver around it would hear of that too late
   * for the frame, which Chromium reports as an error.
   */
  function followOnGrowth(element: HTMLElement): () => void {
    const observer = new MutationObserver(follow);
    observer.observe(element.firstElementChild ?? element, { attributeFilter: ['style'] });
    return () => observer.disconnect();
  }

  function onscroll(): void {
    if (!scroller) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    const isSettling = performance.now() - addedAt < SETTLING_MS;
    following = isAtEnd || isSettling || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
    if (isSettling && !isAtEnd) follow();
    if (!following && scrollTop < NEAR_TOP_PX) void pages.loadOlder();
  }
</script>

<!-- Entries come and go as it scrolls, so new ones are announced apart from it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
<div
  class="log"
  role="log"
  aria-label="Dice log"
  aria-live="off"
  tabindex="0"
  bind:this={scroller}
  {onscroll}
  {@attach followOnResize}
>
  {#if pages.entries.length > 0 && scroller}
    <div class="entries" {@attach followOnGrowth}>
      <Virtualizer
        data={pages.entries}
        getKey={({ id }) => id}
        shift={pages.grewUpward}
        scrollRef={scroller}
        bufferSize={400}
      >
        {#snippet children(entry)}
          <div class="slot virtual-row"><Entry {entry} {table} latest={isAtHand(entry)} /></div>
        {/snippet}
      </Virtualizer>
    </div>
  {:else if pages.loaded}
    <div class="entries"><EmptyLog {table} /></div>
  {/if}
</div>
<p class="unseen" aria-live="polite">{announcement}</p>

<style>
  .log {
    display: flex;
    flex-direction: column;
    margin-right: -10px;
    overflow: hidden auto;
    overflow-anchor: none;
    contain: strict;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }
  .entries {
    flex: none;
    margin-top: auto;
  }
  .slot {
    padding-bottom: 0.45rem;
  }
</style>
