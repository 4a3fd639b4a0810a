<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    owner: string;
    count: number;
    onchange: (count: unknown) => Promise<boolean>;
  }
  const { owner, count, onchange }: Props = $props();
</script>

<span class="bennies">
  <button
    class="icon"
    aria-label="Give {owner} a Benny"
    title="Give a Benny"
    onclick={() => onchange(count + 1)}
  ></button>
  <NumberField label="Bennies of {owner}" value={count} onsave={onchange} />
</span>

<style>
  .bennies {
    display: flex;
    color: var(--gold);
    font-weight: 600;
  }
  /* A poker chip. */
  button::before {
    content: '';
    width: 15px;
    height: 15px;
    border: 3px dashed #8a6520;
    border-radius: 50%;
    background: var(--gold-fill);
  }
</style>
