<script lang="ts">
  import { act } from '../api.ts';
  import { mirror } from '../mirror.svelte.ts';
</script>

{#if mirror.progress !== null && !mirror.desk.covered}
  <aside class="row" aria-label="Export">
    Exporting
    <!-- A PDF is still being laid out when the log has been read. -->
    <progress aria-label="Progress of the export" {...mirror.progress % 1 ? { value: mirror.progress } : {}}
    ></progress>
    <button class="small" onclick={() => act('export.cancel')}>Cancel</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    right: 1rem;
    bottom: 1rem;
    z-index: 9;
    gap: 0.7rem;
    padding: 0.5rem 0.6rem 0.5rem 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  progress {
    width: 7rem;
  }
</style>
