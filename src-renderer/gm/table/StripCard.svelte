<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { EditionFacts } from '#shared/edition';
  import { KIND_WORDS } from '#shared/sides';
  import type { CharacterSummary } from '#shared/views';
  import Bar from '../../ui/Bar.svelte';
  import Field from '../../ui/Field.svelte';
  import { readNumber } from '../../ui/numbers.ts';
  import WoundPips from '../../ui/WoundPips.svelte';
  import { act } from '../api.ts';
  import Conditions from '../characters/Conditions.svelte';
  import Face from '../characters/Face.svelte';
  import Moves from '../characters/Moves.svelte';
  import { ui } from '../ui.svelte.ts';
  import CardTools, { type Tray } from './CardTools.svelte';
  import Supplies from './Supplies.svelte';
  import Tokens from './Tokens.svelte';
  import Guards from './Guards.svelte';

  interface Props {
    character: CharacterSummary;
    facts: EditionFacts;
    acting: boolean;
    /** For a row in a group's card: what that card says for all of them. */
    within?: { hidden: boolean; alike: boolean };
  }
  const { character, facts, acting, within }: Props = $props();
  const { id, name, shownAs, resources } = $derived(character);
  const hidden = $derived(character.hidden && !within?.hidden);
  const { gauge, guards, strain, out } = $derived(character.vitals);

  let tray = $state<Tray>(null);
  const adding = $derived(tray === 'condition');

  const setOnSheet = (field: string, value: unknown): Promise<boolean> =>
    act('characters.edit', { id, path: ['sheet', field], value });

  /** "17" sets the value; "−7" and "+5" move it. */
  function setGauge(text: string): Promise<boolean> {
    const value = readNumber(text);
    const moves = typeof value === 'number' && value !== 0 && !/^\s*\d/.test(text);
    if (!moves) return setOnSheet(gauge.field, value);
    return act(value < 0 ? 'characters.hurt' : 'characters.heal', { ids: [id], amount: Math.abs(value) });
  }
</script>

<div
  class={['person', { card: !within, brief: within?.alike, secret: hidden, acting, out }]}
  role="group"
  aria-label={name}
>
  <div class="face">
    <Face {character} />
    <button
      class="roll"
      aria-label="Roll for {name}"
      title="Roll"
      onclick={() => (ui.dialog = { name: 'roll', start: { who: id } })}
    >
      <Dices size={18} />
    </button>
  </div>
  <div class="row top">
    <button class="bare name" title="Open the sheet of {name}" onclick={() => ui.openSheet(id)}>
      <span class="clipped">{name}</span>
    </button>
    {#if character.kind === 'ally' && !within}<span class="muted side">{KIND_WORDS.ally}</span>{/if}
    <span class="place"><span class="tools"><CardTools {character} bind:tray /></span></span>
    {#each resources.filter(({ style }) => style === 'token') as resource (resource.field)}<Tokens
        {resource}
        owner={name}
        {id}
      />{/each}
  </div>
  <div class={['figures muted', { wide: gauge.fills }]}>
    {#if gauge.fills}
      <WoundPips
        label="{gauge.name} of {name}"
        vitals={character.vitals}
        onchange={(value) => setOnSheet(gauge.field, value)}
      />
    {:else}
      <span class="gauge"><Bar value={gauge.value} max={gauge.max} /></span>
      <span class="figure">
        <Field
          kind="number"
          label="{gauge.name} of {name}"
          value={String(gauge.value)}
          onsave={setGauge}
        /><span>/{gauge.max}</span>
      </span>
    {/if}
    {#if !within?.alike}<Guards owner={name} {guards} onsave={setOnSheet} />{/if}
  </div>
  <Supplies {character} brief={within !== undefined} />
  {#if hidden || (shownAs && !character.hidden)}
    <p class="violet-text row under">
      <span class="clipped grow">{hidden ? 'Hidden from the players' : `Shown as “${shownAs}”`}</span>
      {#if hidden}<button
          class="small bare"
          aria-label="Unhide {name}"
          onclick={() => act('characters.setHidden', { ids: [id], hidden: false })}
        >
          Unhide
        </button>{/if}
    </p>
  {/if}
  {#if adding || out || character.conditions.length > 0 || strain?.level}
    <div class="under"><Conditions {character} {facts} {adding} onadded={() => (tray = null)} /></div>
  {/if}
  {#if tray === 'moves'}
    <div class="under row wrap"><Moves {character} ending={null} onmoved={() => (tray = null)} /></div>
  {/if}
</div>

<style>
  .person {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.4rem;
  }
  .card {
    padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  }
  .acting {
    box-shadow: inset 3px 0 var(--gold-fill);
  }
  .face {
    position: relative;
    grid-row: span 2;
  }
  .brief {
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 0.1rem;
  }
  .brief .figures {
    grid-column: auto;
  }
  .brief .gauge {
    flex: none;
    width: 2rem;
  }
  .person:has(.wide) .face,
  .brief .face {
    --portrait: 26px;
    grid-row: auto;
  }
  .out .face {
    filter: grayscale(1);
  }
  .roll {
    position: absolute;
    inset: 0;
    min-height: 0;
    padding: 0;
    border: none;
    border-radius: 50%;
    opacity: 0;
  }
  .person:hover .roll:not(:disabled),
  .roll:focus-visible {
    background: var(--gold-fill);
    color: var(--on-gold);
    opacity: 1;
  }
  .top {
    gap: 0;
  }
  .name {
    min-width: 0;
    font-weight: 600;
  }
  .side {
    font-size: 0.87rem;
  }
  .out .name {
    text-decoration: line-through;
  }
  /* Over the end of a long name, so that they take no room from it. */
  .place {
    display: flex;
    justify-content: end;
    width: 0;
    margin-left: auto;
  }
  .tools {
    display: flex;
    border-radius: 7px;
    background: var(--card);
    opacity: 0;
  }
  .person:is(:hover, :focus-within) .tools {
    opacity: 1;
  }
  .figures,
  .figure {
    display: flex;
    align-items: center;
  }
  .figures {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.55rem;
    font-size: 0.87rem;
    white-space: nowrap;
  }
  .wide {
    grid-column: 1 / -1;
    gap: 0 0.25rem;
  }
  .wide > :global(:first-child) {
    margin-right: auto;
  }
  .figure :global(input) {
    color: var(--text);
  }
  .figure > span {
    margin-left: -0.35em;
    white-space: pre;
  }
  .gauge {
    flex: 1;
    margin-left: 0.35rem;
  }
  .under {
    grid-column: 1 / -1;
    padding: 0 0.1rem 0.2rem;
    font-size: 0.87rem;
  }
</style>
