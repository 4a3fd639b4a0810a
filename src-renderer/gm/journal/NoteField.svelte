<script lang="ts" module>
  /** By campaign, so that a half-written note outlives a look at another view. */
  const drafts = $state<Record<string, string>>({});
</script>

<script lang="ts">
  import { act } from '../api.ts';

  interface Props {
    campaign: string;
    onadded: () => void;
  }
  const { campaign, onadded }: Props = $props();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const text = drafts[campaign] ?? '';
    if (!text.trim()) return;
    drafts[campaign] = '';
    if (await act('log.note', text)) onadded();
    else drafts[campaign] = text + drafts[campaign];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) void add(event);
  }
</script>

<form class="row" onsubmit={add}>
  <textarea
    class="grow"
    aria-label="New note"
    placeholder="Write a note. It is private until you put it in the recap."
    bind:value={drafts[campaign]}
    {onkeydown}></textarea>
  <button disabled={!drafts[campaign]?.trim()}>Add note</button>
</form>

<style>
  form {
    align-items: start;
  }
  form textarea {
    max-height: 40vh;
    padding-block: 0.3em;
    resize: none;
    field-sizing: content;
  }
</style>
