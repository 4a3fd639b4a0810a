<script lang="ts">
  import type { Thing } from '#shared/contract/characters';
  import { isDraught } from '#shared/loot';
  import { dotted } from '#shared/paper';
  import type { QuickSheet } from '#shared/views';
  import NumberField from '../../ui/NumberField.svelte';
  import { act, ask } from '../api.ts';
  import { composer } from '../composer/composer.svelte.ts';
  import { ui } from '../ui.svelte.ts';

  interface Props extends Pick<QuickSheet, 'gear' | 'holdings'> {
    id: number;
  }
  const { id, gear, holdings }: Props = $props();

  const OPENED_MS = 50;

  const summary = $derived(dotted(holdings.map(({ name, value }) => value > 0 && `${name} ${value}`)));

  let foot = $state<HTMLElement>();

  /** It opens below the window's edge on a long sheet. */
  function bringIntoView(): void {
    setTimeout(() => foot?.scrollIntoView({ block: 'nearest' }), OPENED_MS);
  }

  function move(thing: Partial<Thing> & { amount: number }): Promise<boolean> {
    return act('rewards.give', { ids: [id], things: [thing], spent: thing.amount < 0 });
  }

  /** The place of the item whose dice are being asked for. */
  let asking = $state<number | null>(null);

  async function use({ name, heals, restoring }: Props['gear'][number]): Promise<void> {
    asking = null;
    if (!(await move({ item: name, amount: -1 }))) return;
    if (restoring)
      await composer.start({ on: 'field', set: { kind: 'dice', rollers: [id], label: name, ...restoring } });
    else if (heals)
      await composer.start({
        on: 'field',
        set: { kind: 'damage', heals: true, notation: heals, targets: [id], label: name },
      });
  }

  /** A sword or a mask is not used up by being used. */
  function isSupply({ name, count, heals, restoring }: Props['gear'][number]): boolean {
    return count !== 1 || Boolean(heals || restoring) || isDraught(name);
  }

  function useOrAsk(item: Props['gear'][number], place: number): void {
    const isUnknown = isDraught(item.name) && !item.note && !item.heals && !item.restoring;
    if (isUnknown && asking !== place) asking = place;
    else void use(item);
  }

  async function useAs(
    event: SubmitEvent & { currentTarget: HTMLFormElement },
    place: number,
  ): Promise<void> {
    event.preventDefault();
    const value = String(new FormData(event.currentTarget).get('does')).trim();
    if (value && !(await act('characters.edit', { id, path: ['sheet', 'gear', place, 'note'], value })))
      return;
    const item = (await ask('characters.quickSheet', [id]))?.gear[place];
    if (item) await use(item);
  }
</script>

<details bind:open={ui.showsGear}>
  <summary class="clipped" onclick={bringIntoView}>
    <b>Gear and coin</b> <span class="muted">{summary}</span>
  </summary>
  {#if ui.showsGear}
    <p class="row wrap">
      {#each holdings as { field, name, value } (field)}
        <span>
          <span class="muted">{name}</span>
          <NumberField
            label={name}
            {value}
            onsave={(typed) => act('characters.edit', { id, path: ['sheet', field], value: typed })}
            onmove={(amount) => move({ resource: field, amount })}
          />
        </span>
      {/each}
    </p>
    <ul>
      {#each gear as item, index (index)}
        {const { name, count, note } = $derived(item)}
        {const verb = $derived(isSupply(item) ? 'Use' : 'Remove')}
        <li class="row">
          <span class="clipped grow" title={note}>
            {name}{count === 1 ? '' : ` ×${count}`} <span class="muted">{note}</span>
          </span>
          <button
            class="small"
            aria-label="{verb} {name}"
            title="Takes one off"
            disabled={count === 0}
            onclick={() => useOrAsk(item, index)}
          >
            {verb}
          </button>
        </li>
        {#if asking === index}
          <li>
            <form class="row" onsubmit={(event) => useAs(event, index)}>
              <input
                class="grow"
                name="does"
                aria-label="What {name} does"
                placeholder="Its dice, asked once: heals 2d6"
                {@attach (input) => {
                  input.focus();
                  input.scrollIntoView({ block: 'center' });
                }}
              />
              <button class="small primary">Use it</button>
            </form>
          </li>
        {/if}
      {/each}
    </ul>
    <button
      class="small"
      bind:this={foot}
      onclick={() => (ui.dialog = { name: 'rewards', afterSession: false, ids: [id] })}
    >
      Give, buy or hand over…
    </button>
  {/if}
</details>

<style>
  details {
    font-size: 0.87rem;
  }

  summary {
    padding: 0 0.3em;
    line-height: 24px;
    cursor: pointer;
  }

  p,
  li {
    padding: 1px 0 1px 0.3em;
  }
</style>
