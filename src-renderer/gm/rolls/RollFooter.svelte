<script lang="ts">
  import type { Result } from '#shared/contract/index';
  import { VISIBILITY_WORDS } from '#shared/words';
  import type { Visibility } from '#shared/roll';
  import type { Preview } from '#shared/views';
  import Choice from '../../ui/Choice.svelte';
  import PreviewLine from './PreviewLine.svelte';

  interface Props {
    preview: Result<Preview> | undefined;
    /** Until then, what is missing is no mistake. */
    begun: boolean;
    /** Null until the GM chooses, which leaves it to the rules. */
    visibility: Visibility | null;
  }
  let { preview, begun, visibility = $bindable() }: Props = $props();

  const OPTIONS = (['public', 'veiled', 'secret'] as const).map((value) => ({
    value,
    text: VISIBILITY_WORDS[value],
    violet: value !== 'public',
  }));
</script>

<div class="foot stack">
  <div class="preview" role="status" aria-label="What will be rolled">
    {#if preview?.ok}<PreviewLine preview={preview.value} />{:else}<p class={begun ? 'bad' : 'muted'}>
        {preview?.message}
      </p>{/if}
  </div>
  <div class="row">
    <Choice
      label="Who sees it"
      options={OPTIONS}
      value={visibility ?? (preview?.ok ? preview.value.visibility : null)}
      onchange={(value) => (visibility = value)}
    />
    <span class="grow"></span>
    <button class="primary">Roll</button>
  </div>
</div>

<style>
  .foot {
    position: sticky;
    bottom: -1.3rem;
    margin-bottom: -1.3rem;
    padding: 0.6rem 0 1.3rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  .preview {
    min-height: 2.7rem;
  }
  .primary {
    min-width: 8rem;
    min-height: 36px;
  }
</style>
