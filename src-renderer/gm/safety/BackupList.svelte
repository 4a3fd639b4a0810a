<script lang="ts">
  import type { CallInput } from '#shared/contract/index';
  import type { BackupReason, BackupView } from '#shared/views';
  import { counted } from '#shared/words';
  import { ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { restore, whenOf } from './backups.ts';

  interface Props {
    of: CallInput<'backups.list'>;
  }
  const { of }: Props = $props();

  const REASONS: Record<BackupReason, string> = {
    opened: 'On opening',
    playing: 'During play',
    closed: 'On closing',
    'before-migration': 'Before an update',
    'before-restore': 'Before a restore',
    'before-replacement': 'Before another file took its place',
  };

  const backups = live([], () => ask('backups.list', of));
  let restoring = $state<string | null>(null);

  function contentsOf({ holds }: BackupView): string {
    if (!holds) return 'cannot be read';
    const entries = counted(holds.entries, 'log entry', 'log entries');
    return holds.sessions > 0 ? `${entries}, ${counted(holds.sessions, 'session')}` : entries;
  }

  async function take(backup: BackupView): Promise<void> {
    restoring = backup.id;
    await restore(of, backup);
    restoring = null;
  }
</script>

{#if backups.value}
  <ul aria-label="Backups">
    {#each backups.value as backup (backup.id)}
      <li class="row">
        <div class="grow">
          <p class="when">{whenOf(backup)}</p>
          <p class="muted">{REASONS[backup.reason]} · {contentsOf(backup)}</p>
        </div>
        <button
          aria-label="Restore the backup of {whenOf(backup)}"
          disabled={restoring !== null || !backup.holds}
          onclick={() => take(backup)}
        >
          {restoring === backup.id ? 'Restoring…' : 'Restore'}
        </button>
      </li>
    {:else}
      <li class="muted">None yet. The first is made a few seconds after a campaign is opened.</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    min-height: 3rem;
    overflow: auto;
  }
  li {
    padding: 0.5rem 0.25rem 0.5rem 0;
    border-top: 1px solid var(--line);
  }
  .when {
    font-weight: 600;
  }
  .when::first-letter {
    text-transform: uppercase;
  }
</style>
