<script lang="ts">
  import { version } from '../../../package.json';
  import Dialog from '../../ui/Dialog.svelte';
  import { ui } from '../ui.svelte.ts';
</script>

<Dialog title="Openroll {version}" width="30rem" onclose={() => ui.closeDialog()}>
  <p>Character sheets, a dice log and a players’ TV for AGE and Savage Worlds. It never uses the network.</p>
  <p class="muted">
    Openroll is unofficial, and is not endorsed by Green Ronin Publishing or Pinnacle Entertainment Group. It
    holds no rulebook text, so you need the games to play them.
  </p>
  <p class="muted">Set in Inter and Fraunces, both under the SIL Open Font License.</p>
</Dialog>
