<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Options } from '#shared/requests';
  import type { OptionView } from '#shared/views';

  interface Props {
    fitting: OptionView[];
    /** What the GM has changed, by id. A 0 is off. */
    changed: Options;
    onchange: (changed: Options) => void;
  }
  const { fitting, changed, onchange }: Props = $props();

  const clusters = $derived(Map.groupBy(fitting, ({ id, set }) => set ?? id));
  const valueOf = ({ id, value }: OptionView): number => changed[id] ?? value;

  function choose(option: OptionView, value: number): void {
    const rivals = fitting.filter((other) => option.set && other.set === option.set && valueOf(other));
    onchange({ ...changed, ...Object.fromEntries(rivals.map(({ id }) => [id, 0])), [option.id]: value });
  }

  /** "heavy" for "heavy cover", where the set's name stands before it. */
  function shortName({ name, set = '' }: OptionView): string {
    return name.replace(new RegExp(` ${set.split(' ').at(-1)}$`), '');
  }
</script>

{#snippet chip(option: OptionView, text: string)}
  {const { name, count } = $derived(option)}
  {const value = $derived(valueOf(option))}
  <button
    type="button"
    class="small"
    aria-label={name}
    aria-pressed={value !== 0}
    onclick={() => choose(option, value ? 0 : (count?.usual ?? count?.least ?? 1))}
  >
    <span class="word">{text}</span>
  </button>
  {#if count && value !== 0}
    <button
      type="button"
      class="icon"
      data-counts
      aria-label="Lower {name}"
      onclick={() => choose(option, value > count.least ? value - 1 : 0)}
    >
      <Minus size={13} />
    </button>
    <b>{value}</b>
    <button
      type="button"
      class="icon"
      data-counts
      aria-label="Raise {name}"
      onclick={() => choose(option, Math.min(value + 1, count.most))}
    >
      <Plus size={13} />
    </button>
  {/if}
{/snippet}

{#if fitting.length > 0}
  <div class="row wrap options" role="group" aria-label="Options">
    {#each clusters as [key, alternatives] (key)}
      {const isSet = $derived(alternatives.length > 1)}
      <span class={['row cluster', { set: isSet }]}>
        {#if isSet && alternatives.every(({ id }) => id !== key)}<span class="word heading">{key}</span>{/if}
        {#each alternatives as option (option.id)}
          {@render chip(option, isSet ? shortName(option) : option.name)}
        {/each}
      </span>
    {/each}
  </div>
{/if}

<style>
  .options {
    gap: 0.35rem 0.3rem;
  }
  .cluster {
    gap: 2px;
  }
  .set {
    order: 2;
    margin-right: 0.7rem;
  }
  /* The sets begin a line of their own. */
  .options:has(.set):has(> :not(.set))::before {
    content: '';
    order: 1;
    flex-basis: 100%;
  }
  .heading {
    margin-right: 0.25rem;
  }
  .word::first-letter {
    text-transform: uppercase;
  }
</style>
