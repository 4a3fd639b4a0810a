<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; text: string; violet?: boolean }[];
    value: T;
    small?: boolean;
    onchange: (value: T) => void;
  }
  const { label, options, value, small = false, onchange }: Props = $props();
</script>

<span class="choice" role="group" aria-label={label}>
  {#each options as option (option.text)}
    <button
      type="button"
      class={{ small, violet: option.violet }}
      aria-pressed={option.value === value}
      onclick={() => onchange(option.value)}
    >
      {option.text}
    </button>
  {/each}
</span>

<style>
  .choice {
    display: inline-flex;
    flex-wrap: wrap;
    align-self: start;
    gap: 2px;
    width: fit-content;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 9px;
  }
  :global(.row) > .choice {
    align-self: auto;
  }
  button {
    min-height: 24px;
    border-color: transparent;
    color: var(--muted);
  }
  /* Quieter than a button that acts. */
  button[aria-pressed='true']:not(.violet),
  button[aria-pressed='true']:not(.violet):hover {
    border-color: var(--gold);
    background: var(--raised);
    color: var(--gold);
  }
  .violet[aria-pressed='true'] {
    color: var(--on-gold);
  }
</style>
