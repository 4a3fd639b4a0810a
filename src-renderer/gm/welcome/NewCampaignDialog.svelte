<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { ui } from '../ui.svelte.ts';
  import NewCampaign from './NewCampaign.svelte';
</script>

<Dialog title="New campaign" width="26rem" onclose={() => ui.closeDialog()}><NewCampaign /></Dialog>
