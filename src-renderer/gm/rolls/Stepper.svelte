<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { plusOrNothing } from '#shared/words';
  import { readNumber } from '../../ui/numbers.ts';

  interface Props {
    label: string;
    text: string;
  }
  let { label, text = $bindable() }: Props = $props();

  const step = (by: number): string => (text = plusOrNothing((Number(readNumber(text)) || 0) + by));
</script>

<div class="labelled">
  <span>{label}</span>
  <div class="row">
    <button type="button" data-counts aria-label="Lower the {label.toLowerCase()}" onclick={() => step(-1)}>
      <Minus size={14} />
    </button>
    <input aria-label={label} placeholder="+0" bind:value={text} />
    <button type="button" data-counts aria-label="Raise the {label.toLowerCase()}" onclick={() => step(1)}>
      <Plus size={14} />
    </button>
  </div>
</div>

<style>
  .labelled {
    flex: none;
  }
  .row {
    gap: 2px;
  }
  button {
    padding: 0 0.5em;
  }
  input {
    width: 3.2rem;
    text-align: center;
  }
</style>
