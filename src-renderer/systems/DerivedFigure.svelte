<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Derived } from '#shared/character';
  import NumberField from '../ui/NumberField.svelte';
  import type { EditAt } from './props.ts';

  interface Props {
    figure: Derived;
    /** What the GM typed in place of the formula's value. */
    typed: number | null;
    edit: EditAt;
    children?: Snippet;
  }
  const { figure, typed, edit, children }: Props = $props();
  const { name, field, value, computed, working } = $derived(figure);
</script>

<div class="card">
  <h3 class="heading">{name}</h3>
  <div class="row">
    <span class={['big', { gold: typed !== null }]}>
      <NumberField label={name} {value} onsave={(next) => edit([field], next)} />
    </span>
    <span class="fine">{@render children?.()}</span>
  </div>
  <p class="fine">
    {working}
    {#if typed !== null}<button
        class="small"
        title="Go back to the formula"
        onclick={() => edit([field], null)}
      >
        Use {computed}
      </button>{/if}
  </p>
</div>
