<script lang="ts" module>
  import type { TvMessage } from '#shared/frame';

  declare const openrollTv: { listen(listener: (json: string) => void): void };
</script>

<script lang="ts">
  import Screen from './Screen.svelte';

  let message = $state.raw<TvMessage | null>(null);
  openrollTv.listen((json) => (message = JSON.parse(json) as TvMessage));
</script>

<main>
  {#if message}<Screen {message} animated />{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    background: #000;
    cursor: none;
    user-select: none;
  }
</style>
