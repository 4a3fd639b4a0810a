<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { ui } from '../ui.svelte.ts';
  import BackupList from './BackupList.svelte';
  import { safetyCommands } from './commands.ts';
</script>

<Dialog title="Backups" width="34rem" onclose={() => ui.closeDialog()}>
  <p class="muted">
    Openroll backs this campaign up as you play. Restoring first backs up the campaign as it is now, so you
    can always come back.
  </p>
  <BackupList of="campaign" />
  <div class="row">
    <p class="muted grow">These are on this computer only. Keep a copy somewhere else too.</p>
    <button onclick={safetyCommands.saveCopy}>Save a copy…</button>
  </div>
</Dialog>
