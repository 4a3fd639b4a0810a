<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
  }
  const { title, width = '36rem', onclose, children }: Props = $props();

  let content = $state<HTMLElement | null>(null);

  function focusFirst(event: Event): void {
    const first = content?.querySelector<HTMLElement>('[data-first]');
    if (!first) return;
    event.preventDefault();
    first.focus();
  }
</script>

<Dialog.Root open onOpenChange={onclose}>
  <!-- Closed by a click and not by a press, which the second half of a double click on its opener would be. -->
  <Dialog.Overlay class="dialog-overlay" onclick={onclose} />
  <Dialog.Content
    bind:ref={content}
    class="dialog"
    style="width: min({width}, 100vw - 2rem)"
    preventScroll={false}
    interactOutsideBehavior="ignore"
    onOpenAutoFocus={focusFirst}
    onCloseAutoFocus={(event) => event.preventDefault()}
  >
    <div class="row">
      <Dialog.Title class="title grow dialog-title" level={2}>{title}</Dialog.Title>
      <Dialog.Close class="icon" aria-label="Close"><X size={18} /></Dialog.Close>
    </div>
    {@render children()}
  </Dialog.Content>
</Dialog.Root>

<style>
  :global {
    .dialog-overlay {
      position: fixed;
      inset: 0;
      z-index: 10;
      background: #0009;
    }
    .dialog {
      position: fixed;
      top: 4vh;
      left: 50%;
      z-index: 11;
      display: flex;
      flex-direction: column;
      gap: 0.9rem;
      max-height: 92vh;
      padding: 1.1rem 1.3rem 1.3rem;
      overflow: auto;
      border: 1px solid var(--line);
      border-radius: 14px;
      outline: none;
      background: var(--card);
      box-shadow: 0 20px 60px #0007;
      translate: -50% 0;
    }
    .dialog-title {
      font-size: 1.45rem;
      overflow-wrap: anywhere;
    }
  }
</style>
