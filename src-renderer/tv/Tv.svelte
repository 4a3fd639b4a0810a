<script lang="ts" module>
  import type { TvMessage } from '#shared/scene';

  declare const openrollTv: { listen(listener: (message: TvMessage) => void): void };
</script>

<script lang="ts">
  import Screen from './Screen.svelte';

  let message = $state.raw<TvMessage | null>(null);
  /** Whether anything has changed before the players' eyes, as opposed to being there when the page loaded. */
  let live = $state(false);

  openrollTv.listen((next) => {
    live = message?.scene.mode === 'table';
    message = next;
  });
</script>

<main>
  {#if message}<Screen {message} animated={live || message.fresh} />{/if}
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
