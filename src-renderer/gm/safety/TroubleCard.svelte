<script lang="ts">
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import X from '@lucide/svelte/icons/x';
  import type { Remedy } from '#shared/views';
  import { act, ask, call } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { mirror } from '../mirror.svelte.ts';
  import { ui } from '../ui.svelte.ts';
  import BackupList from './BackupList.svelte';
  import { restore, whenOf } from './backups.ts';

  interface Props {
    /** Null after a restore, which is no problem but can be reverted. */
    problem: string | null;
  }
  const { problem }: Props = $props();

  type PlainWay = Exclude<Remedy, 'restore'>;
  const LABELS: Record<PlainWay, string> = {
    retry: 'Try again',
    reopen: 'Open the file as it is now',
    putBack: 'Save it where it was',
    useCopy: 'Play on in a copy…',
    locate: 'Find it…',
    choose: 'Open another campaign…',
    forget: 'Remove from the list',
    revert: 'Revert the restore',
  };

  const ways = $derived(mirror.desk.remedies);
  const offersBackup = $derived(ways.includes('restore'));
  const latestGood = live([], () => (offersBackup ? ask('backups.latestGood') : undefined));
  let listing = $state(false);
  let busy = $state(false);
  /** Why the last way on did not work. */
  let setback = $state<string | null>(null);

  // The call that ran into the problem complains of it too.
  $effect(() => {
    if (ui.notice?.text === problem) ui.notice = null;
  });

  async function during(work: () => Promise<unknown>): Promise<void> {
    busy = true;
    setback = null;
    await work();
    busy = false;
  }

  async function take(way: PlainWay): Promise<void> {
    if (way === 'choose') return void (await act('campaigns.choose'));
    ui.keepsLine = true;
    const before = problem;
    const result = await call('problem.take', way);
    if (!result.ok) return void (setback = result.message === before ? 'No change yet.' : result.message);

    if (!mirror.desk.problem) ui.closeDialog();
  }

  async function dismiss(): Promise<void> {
    await act('problem.dismiss');
    if (!ui.dialog) ui.closeDialog();
  }

  /** The card and not a button, which a second Enter meant for the command line would press. */
  function takeFocus(card: HTMLElement): void {
    if (problem && !document.activeElement?.matches('input, textarea, [role=dialog] *')) card.focus();
  }
</script>

<section class={['card stack', { problem }]} aria-label="Campaign file" tabindex="-1" {@attach takeFocus}>
  <div class="head">
    {#if problem}<TriangleAlert size={20} />{:else}<History size={20} />{/if}
    <p class="grow" role="alert">
      {problem ?? 'The backup has been restored. The TV is on Hold until you release it.'}
    </p>
    <button class="icon" aria-label="Dismiss" onclick={dismiss}><X size={15} /></button>
  </div>
  {#if ways.length > 0}
    <div class="row wrap body">
      {#each ways as way, index (way)}
        {const primary = $derived(problem !== null && index === 0)}
        {const backup = $derived(latestGood.value)}
        {#if way !== 'restore'}
          <button class={{ primary }} disabled={busy} onclick={() => during(() => take(way))}>
            {LABELS[way]}
          </button>
        {:else if backup}
          <button
            class={{ primary }}
            disabled={busy}
            onclick={() => during(() => restore('problem', backup))}
          >
            Restore the backup of {whenOf(backup)}
          </button>
          <button aria-expanded={listing} onclick={() => (listing = !listing)}>All backups</button>
        {:else}
          <span class="muted">{backup === null ? 'No backup of it is sound.' : 'Checking the backups…'}</span>
        {/if}
      {/each}
    </div>
  {/if}
  {#if setback}<p class="bad body" role="status">{setback}</p>{/if}
  {#if listing}<div class="stack body list"><BackupList of="problem" /></div>{/if}
</section>

<style>
  section {
    max-height: calc(100vh - 5rem);
    padding: 0.8rem 0.7rem 0.9rem 1rem;
    border: 1px solid var(--line);
    outline: none;
    overflow-wrap: anywhere;
    --mark: var(--gold);
  }
  .problem {
    border-color: var(--bad);
    --mark: var(--bad);
  }
  .head {
    display: flex;
    align-items: start;
    gap: 0.7rem;
    font-size: 1.07rem;
  }
  .head > :global(svg) {
    flex: none;
    color: var(--mark);
  }
  .body {
    margin: 0 0.4rem 0 calc(20px + 0.7rem);
  }
  .list {
    min-height: 0;
  }
</style>
