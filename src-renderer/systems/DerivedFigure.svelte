<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Derived } from '#shared/character';
  import { numeral } from '#shared/words';
  import FigureField from './FigureField.svelte';
  import type { EditAt } from './props.ts';

  interface Props {
    figure: Derived | undefined;
    edit: EditAt;
    children?: Snippet;
  }
  const { figure, edit, children }: Props = $props();
</script>

{#if figure}
  <div class="card">
    <h3 class="heading">{figure.name}</h3>
    <div class="row">
      <FigureField {figure} {edit} />
      <span class="fine">{@render children?.()}</span>
    </div>
    {#if figure.working !== numeral(figure.value)}<p class="fine">{figure.working}</p>{/if}
  </div>
{/if}
