<script lang="ts">
  import type { CharacterSummary } from '#shared/views';
  import Bar from '../../ui/Bar.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  import WoundPips from '../../ui/WoundPips.svelte';
  import { act } from '../api.ts';
  import Guards from './Guards.svelte';
  import Tokens from './Tokens.svelte';

  interface Props {
    character: CharacterSummary;
  }
  const { character }: Props = $props();
  const { id, name, resources, vitals } = $derived(character);
  const { gauge, guards, down, out } = $derived(vitals);

  /** In a narrow roster the wounds are dots, which make way for pips that can be clicked. */
  let counting = $state(false);
  const isCountedDown = $derived(character.conditions.some(({ turns }) => turns !== undefined));
  const taken = $derived(down ? gauge.max : gauge.value);

  const setOnSheet = (field: string, value: unknown): Promise<boolean> =>
    act('characters.edit', { id, path: ['sheet', field], value });

  function closeWhenLeft(figures: HTMLElement): () => void {
    const left = new AbortController();
    const close = ({ target }: Event): void =>
      void (counting = target instanceof Node && figures.contains(target));
    for (const type of ['pointerdown', 'keydown'])
      document.addEventListener(type, close, { signal: left.signal });
    return () => left.abort();
  }

  function setWounds(value: number): void {
    counting = false;
    void setOnSheet(gauge.field, value);
  }

  const moveGauge = (by: number): Promise<boolean> =>
    act(by < 0 ? 'characters.hurt' : 'characters.heal', { ids: [id], amount: Math.abs(by) });
</script>

<span class={['row figures muted', { counting }]} {@attach counting && closeWhenLeft}>
  {#if out && !isCountedDown}<b class="bad">Out</b>{/if}
  {#if gauge.fills}
    <button
      class="bare dots"
      aria-label="{gauge.name} of {name}: {taken}"
      aria-expanded={counting}
      title={gauge.name}
      onclick={() => (counting = !counting)}
    >
      {#each { length: gauge.max }, index (index)}<i class={{ filled: index < taken }}></i>{/each}
    </button>
    <span class="pips"><WoundPips label="{gauge.name} of {name}" {vitals} onchange={setWounds} /></span>
  {:else}
    {#if !out}<span class="bar"><Bar value={gauge.value} max={gauge.max} /></span>{/if}
    <span class="health">
      <NumberField
        label="{gauge.name} of {name}"
        value={gauge.value}
        onsave={(value) => setOnSheet(gauge.field, value)}
        onmove={moveGauge}
      /><span>/{gauge.max}</span>
    </span>
  {/if}
  <!-- A roll that is still due can be rerolled. -->
  {#if !out || character.prompts.length > 0}
    <span class="row others">
      {#each resources.filter(({ style }) => style === 'token') as resource (resource.field)}
        <Tokens {resource} owner={name} {id} />
      {/each}
      {#if !out}<Guards owner={name} {guards} onsave={setOnSheet} />{/if}
    </span>
  {/if}
</span>

<style>
  .figures {
    flex: none;
    gap: 0.15rem;
    margin-left: auto;
    font-size: 0.87rem;
    white-space: nowrap;
  }
  .others {
    gap: 0;
  }
  .dots {
    gap: 2px;
    padding: 0 2px;
  }
  i {
    width: 7px;
    height: 7px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
  i:last-child {
    border-radius: 1px;
    rotate: 45deg;
    scale: 0.85;
  }
  .filled {
    border-color: var(--bad);
    background: var(--bad);
  }
  .pips {
    display: none;
  }
  .counting .pips {
    display: flex;
  }
  .counting .others {
    display: none;
  }
  .bar {
    width: 2.4rem;
  }
  .health {
    display: flex;
    align-items: center;
    justify-content: end;
    min-width: 3.3rem;
  }
  .health :global(input) {
    color: var(--text);
  }
  .health > span {
    margin-left: -0.35em;
  }
  @container (width > 26rem) {
    .dots {
      display: none;
    }
    .figures :is(.pips, .others) {
      display: flex;
    }
    .bar {
      width: 6rem;
    }
  }
</style>
