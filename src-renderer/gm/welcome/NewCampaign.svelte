<script lang="ts">
  import type { EditionId } from '#shared/systems/registry';
  import { act } from '../api.ts';
  import { mirror } from '../mirror.svelte.ts';

  let name = $state('');
  let edition = $state<EditionId>('dragon-age');

  function create(event: Event): void {
    event.preventDefault();
    void act('campaigns.create', { name, edition });
  }
</script>

<form class="stack" onsubmit={create}>
  <label class="labelled"><span>Name</span><input bind:value={name} data-first /></label>
  <label class="labelled">
    <span>Edition</span>
    <select bind:value={edition}>
      {#each mirror.desk.editions as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
  </label>
  <button class="primary">Create campaign</button>
</form>
