<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AgeHouseRules } from '#shared/systems/age/play';
  import { STUNT_KINDS, stuntCostWords, stuntKey, type StuntKind } from '#shared/systems/age/stunts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import type { ListsProps } from '../props.ts';

  const { settings, effectWords, edit, write, wanted }: ListsProps<AgeHouseRules> = $props();
  const { stunts } = $derived(settings.houseRules);

  const KINDS = [...STUNT_KINDS, null];
  const titleOf = (kind: StuntKind | null): string =>
    kind ? kind.charAt(0).toUpperCase() + kind.slice(1) : 'Any roll';
  const countOf = (kind: StuntKind | null): number => stunts.filter((stunt) => stunt.kind === kind).length;

  let chosen = $derived<StuntKind | null | undefined>(
    STUNT_KINDS.find((kind) => wanted.toLowerCase().includes(kind)),
  );
  const shown = $derived(
    chosen === undefined ? (countOf('combat') === 0 && countOf(null) > 0 ? null : 'combat') : chosen,
  );
  const rows = $derived(
    stunts
      .map((stunt, index) => ({ stunt, index }))
      .filter(({ stunt }) => stunt.kind === shown)
      .sort((a, b) => a.stunt.cost - b.stunt.cost),
  );

  let text = $state('');

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const typed = text;
    chosen = shown;
    if ((await write([shown ?? 'any'], typed)) && text === typed) text = '';
  }
</script>

<section class="card stack" aria-label="Stunts">
  <div class="row wrap">
    <h2 class="title grow">Stunts</h2>
    <Choice
      label="List"
      options={KINDS.map((value) => ({ value, text: `${titleOf(value)} ${countOf(value)}` }))}
      value={shown}
      onchange={(kind) => (chosen = kind)}
    />
  </div>
  <p class="muted">
    A roll offers the list of its kind. On a hero’s doubles the players see it on the TV, with your text.
  </p>
  {#if rows.length > 0}
    <table>
      <thead>
        <tr class="heading">
          <th>Cost</th><th>Name</th><th>Effects</th><th>Your text</th><th>List</th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each rows as { stunt, index } (index)}
          {const { name, kind } = $derived(stunt)}
          {const set = (field: string, value: unknown): Promise<boolean> =>
            edit(['houseRules', 'stunts', index, field], value)}
          <tr>
            <td>
              <Field
                kind="number"
                label="Cost of {name}"
                value={stuntCostWords(stunt)}
                onsave={(typed) => write([index, 'cost'], typed)}
              />
            </td>
            <td class="name">
              <Field label="Name of {name}" value={name} onsave={(typed) => set('name', typed)} />
            </td>
            <td class="effects">
              <Field
                label="Effects of {name}"
                placeholder="A reminder only"
                value={effectWords[stuntKey(stunt)] ?? ''}
                onsave={(typed) => write([index, 'effects'], typed)}
              />
            </td>
            <td>
              <Field label="Text of {name}" value={stunt.text} onsave={(typed) => set('text', typed)} />
            </td>
            <td>
              <select aria-label="List of {name}" bind:value={() => kind, (value) => set('kind', value)}>
                {#each KINDS as value (value)}<option {value}>{titleOf(value)}</option>{/each}
              </select>
            </td>
            <td>
              <button
                class="icon"
                aria-label="Remove {name}"
                onclick={() => edit(['houseRules', 'stunts'], stunts.toSpliced(index, 1))}
              >
                <X size={14} />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <form class="row" onsubmit={add}>
    <textarea
      class="grow"
      aria-label="Add a stunt"
      placeholder="Add a stunt, like “Trip 2: Prone”, or paste a whole list"
      bind:value={text}
      onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && add(event)}
    ></textarea>
    <button class={{ primary: text.trim() }} aria-label="Confirm: Add a stunt">Add</button>
    <button
      type="button"
      onclick={() =>
        write(shown === 'exploration' || shown === 'roleplaying' ? ['builtIn', shown] : ['builtIn'], '')}
    >
      Add the built-in stunts
    </button>
  </form>
  <p class="muted">
    Effects can be +1d6 damage, half armor, ignores armor, Prone, target is Blinded, +2 Defense, +1
    Spellpower, 1 mana less, on one target, a second target, another attack, another spell, first in the
    order, or a bonus such as +1 Stealth.
  </p>
</section>

<style>
  h2 {
    font-size: 1.3rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding-left: 0.3rem;
    font-weight: inherit;
    text-align: left;
  }
  th:first-child {
    width: 3.6rem;
  }
  th:nth-child(2) {
    width: 20%;
  }
  th:nth-child(3) {
    width: 26%;
  }
  th:nth-child(5) {
    width: 8rem;
  }
  thead td {
    width: 28px;
  }
  tbody td {
    padding: 0.1rem 0;
    border-top: 1px solid var(--raised);
  }
  td :global(input) {
    width: 100%;
    text-overflow: ellipsis;
  }
  .name :global(input) {
    font-weight: 600;
  }
  .effects :global(input) {
    color: var(--gold);
  }
  select {
    width: 100%;
    min-height: 24px;
    padding: 0;
    border-color: transparent;
    background: var(--card);
    color: var(--muted);
  }
  form {
    align-items: end;
  }
  textarea {
    max-height: 14rem;
    resize: none;
    field-sizing: content;
  }
</style>
