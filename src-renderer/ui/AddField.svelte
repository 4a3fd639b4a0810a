<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    /** Such as "Add a skill". */
    label: string;
    placeholder?: string;
    suggestions?: string[];
    boxed?: boolean;
    onadd: (name: string) => Promise<boolean>;
  }
  const { label, placeholder = label, suggestions = [], boxed = false, onadd }: Props = $props();

  const listId = $props.id();
  let text = $state('');
  let input: HTMLInputElement;

  async function add(event?: Event): Promise<void> {
    event?.preventDefault();
    const typed = text;
    if (!typed.trim()) return input.focus();
    const known = suggestions.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
    if ((await onadd(known ?? typed.trim())) && text === typed) text = '';
  }

  function oninput(event: Event): void {
    // Picking a suggestion is the one input that is not typing.
    const picked = !(event instanceof InputEvent) || event.inputType === 'insertReplacementText';
    if (picked && suggestions.includes(input.value)) queueMicrotask(add);
  }
</script>

<form class={['add', { boxed }]} onsubmit={add}>
  <input
    bind:this={input}
    bind:value={text}
    {oninput}
    aria-label={label}
    {placeholder}
    list={suggestions.length > 0 ? listId : undefined}
  />
  <button class={['icon', { primary: text.trim() }]} aria-label="Confirm: {label}" tabindex="-1">
    <Plus size={15} />
  </button>
  <datalist id={listId}>
    {#each suggestions as name (name)}<option value={name}></option>{/each}
  </datalist>
</form>

<style>
  .add {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
  }
  .add input {
    flex: 1;
    width: 4em;
  }
  .add:not(.boxed) input {
    min-height: 26px;
    padding: 0 0.25em;
    border-color: transparent;
    background: none;
    font-size: 0.93rem;
  }
  .add:not(.boxed) input:is(:hover, :focus) {
    border-color: var(--line);
    background: var(--page);
  }
  button.primary {
    color: var(--on-gold);
  }
</style>
