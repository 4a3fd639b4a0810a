<script lang="ts">
  import { on } from 'svelte/events';
  import type { TableView } from '#shared/views';
  import { ENTERED } from '../../ui/Field.svelte';
  import RunningChallenge from '../challenges/RunningChallenge.svelte';
  import CommandLine from '../command-line/CommandLine.svelte';
  import TurnOrder from '../fights/TurnOrder.svelte';
  import Log from '../log/Log.svelte';
  import { runMenuCommand } from '../menu-commands.ts';
  import TvPanel from '../tv/TvPanel.svelte';
  import { ui } from '../ui.svelte.ts';
  import Strip from './Strip.svelte';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();

  /** After a click the keyboard goes back to the command line, as it does when a pressed button is gone. */
  function onclick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (!button || ui.view !== 'table' || ui.dialog) return;
    if (event.detail > 0 && document.activeElement === button) ui.wanted = 'command';
  }

  function onfocusout(event: FocusEvent): void {
    const left = event.target;
    setTimeout(() => {
      const lost = document.activeElement === document.body && left instanceof Element && !left.isConnected;
      if (lost && ui.view === 'table' && !ui.dialog) ui.wanted = 'command';
    });
  }
</script>

<svelte:document {onclick} {onfocusout} />

<div class="table" {@attach (table) => on(table, ENTERED, () => (ui.wanted = 'command'))}>
  <div class="side"><Strip {table} /></div>
  <div class="middle">
    <Log {table} />
    <CommandLine {table} />
  </div>
  <div class="side stack right">
    <TvPanel held={table.held?.count ?? null} />
    <section class="stack" aria-label="Running">
      <h2 class="heading">Running</h2>
      {#if table.fight}<TurnOrder fight={table.fight} facts={table.facts} />{/if}
      {#each table.running as challenge (challenge.id)}<RunningChallenge
          {challenge}
          facts={table.facts}
        />{/each}
      {#if !table.fight && table.running.length === 0}<p class="muted">
          No challenge or fight is under way.
        </p>{/if}
      <div class="row wrap">
        <button class="small" onclick={() => ui.go('challenges')}>Pick a challenge</button>
        {#if !table.fight}<button class="small" onclick={() => runMenuCommand('fight')}>
            Start a fight
          </button>{/if}
      </div>
    </section>
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / var(--left) minmax(0, 1fr) var(--right);
    gap: var(--gutter);
    height: 100%;
    padding: 0 var(--gutter);
  }
  /* The scroll bar lies in the gutter, so that the cards keep their width. */
  .side {
    position: relative;
    contain: strict;
    margin: 0 -10px 0 -3px;
    padding: 0 0 var(--gutter) 3px;
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }
  .right {
    gap: 0.9rem;
  }
  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    padding-bottom: var(--gutter);
  }
</style>
