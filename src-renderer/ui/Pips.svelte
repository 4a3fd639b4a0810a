<script lang="ts">
  interface Props {
    /** Such as "Byrd’s wounds". */
    label: string;
    value: number;
    max: number;
    onchange: (value: number) => void;
  }
  const { label, value, max, onchange }: Props = $props();
</script>

<span class="pips" role="group" aria-label="{label}: {value}">
  {#each { length: max }, index (index)}
    {const count = $derived(index + 1)}
    <button
      class={['icon', { filled: count <= value }]}
      aria-label="Set to {count === value ? index : count}"
      onclick={() => onchange(count === value ? index : count)}
    ></button>
  {/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
  }
  button::before {
    content: '';
    width: 13px;
    height: 13px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
  }
  button:last-child::before {
    border-radius: 2px;
    scale: 0.85;
    rotate: 45deg;
  }
  .filled::before {
    border-color: var(--bad);
    background: var(--bad);
  }
</style>
