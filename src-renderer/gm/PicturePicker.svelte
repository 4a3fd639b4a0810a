<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scaledPicture } from './pictures.ts';

  interface Props {
    label: string;
    /** The longest side that is kept, in pixels. */
    size: number;
    onpick: (picture: string) => void;
    children: Snippet;
  }
  const { label, size, onpick, children }: Props = $props();

  async function take(file: File | undefined): Promise<void> {
    const picture = file && (await scaledPicture(file, size));
    if (picture) onpick(picture);
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void take(event.dataTransfer?.files[0]);
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void take(input.files?.[0]);
    input.value = '';
  }
</script>

<label title="Click, or drop a picture here" {ondrop} ondragover={(event) => event.preventDefault()}>
  <input class="unseen" type="file" accept="image/*" aria-label={label} {onchange} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    display: block;
    flex: none;
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    filter: brightness(1.15);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--gold);
    outline-offset: 2px;
  }
</style>
