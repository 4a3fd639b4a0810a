<script lang="ts">
  import type { Vitals } from '#shared/character';
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    owner: string;
    guards: Vitals['guards'];
    onsave: (field: string, value: unknown) => Promise<boolean>;
  }
  const { owner, guards, onsave }: Props = $props();
</script>

{#each guards as { name, short, value, suffix, field } (name)}
  <span class="guard">
    {short}<NumberField label="{name} of {owner}" {value} onsave={(typed) => onsave(field, typed)} /><span>
      {suffix}
    </span>
  </span>
{/each}

<style>
  .guard {
    display: flex;
    align-items: center;
    white-space: pre;
  }
  .guard :global(input) {
    color: var(--text);
  }
  .guard > span {
    margin-left: -0.35em;
  }
</style>
