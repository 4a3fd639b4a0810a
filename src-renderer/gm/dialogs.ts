export { default as About } from './help/About.svelte';
export { default as KeysSheet } from './help/KeysSheet.svelte';
export { default as AmendPanel } from './rolls/AmendPanel.svelte';
export { default as FreeDicePanel } from './rolls/FreeDicePanel.svelte';
export { default as RollPanel } from './rolls/RollPanel.svelte';
export { default as ScenePanel } from './table/ScenePanel.svelte';
export { default as TvSetup } from './tv/TvSetup.svelte';
export { default as NewCampaignDialog } from './welcome/NewCampaignDialog.svelte';
