<script lang="ts">
  import type { RollRecord } from '#shared/roll';
  import type { EntryView, TableView } from '#shared/views';
  import Check from '../../ui/Check.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { act } from '../api.ts';
  import { ui } from '../ui.svelte.ts';

  interface Props {
    entry: EntryView;
    record: RollRecord;
    table: TableView;
    /** Also what is seldom needed. */
    all: boolean;
  }
  const { entry: view, record, table, all }: Props = $props();
  const { id: entry, offers, visibility } = $derived(view);

  const ARMOR = [
    { value: 'full', text: 'Full armor' },
    { value: 'half', text: 'Half' },
    { value: 'none', text: 'None' },
  ] as const;

  let faces = $state('');
  let extra = $state('');
  let target = $state<number | null>(null);
  let secret = $state(false);
  const followUp = $derived({ entry, faces, visibility: secret ? ('secret' as const) : null });
  const damage = $derived(record.kind === 'dice' ? record.damage : null);
  const sides = $derived(
    record.kind === 'test' && record.sides.length > 1
      ? record.sides.map(({ actor }) => ` for ${actor.name}`)
      : [''],
  );
  const rolls = $derived(
    all || (['damage', 'soak', 'benny', 'confirm'] as const).some((offer) => offers.includes(offer)),
  );

  const barsSnakeEyes = $derived(!table.facts.bennyOnSnakeEyes || table.settings.noBennyOnSnakeEyes);
  const isBarred = (side: number): boolean =>
    barsSnakeEyes && record.kind === 'test' && record.sides[side]?.outcome.verdict === 'snake-eyes';

  async function thenClear(done: Promise<boolean>): Promise<void> {
    if (await done) faces = '';
  }
</script>

{#snippet action(text: string, run: () => Promise<boolean>, primary = false)}
  <button class={['small', { primary }]} onclick={() => thenClear(run())}>
    <span class="clipped">{text}</span>
  </button>
{/snippet}

{#if rolls || damage || offers.includes('stunt')}
  <div class="row wrap follow-ups">
    {#if offers.includes('damage')}{@render action(
        'Damage',
        () => act('fights.damage', { ...followUp, target, extra }),
        true,
      )}{/if}
    {#if offers.includes('apply')}{@render action('Apply', () => act('fights.apply', { entry }), true)}{/if}
    {#if damage && table.facts.armorCanBeHalved}
      <Choice
        small
        label="Armor"
        options={[...ARMOR]}
        value={damage.armor}
        onchange={(armor) => act('fights.setArmor', { entry, armor })}
      />
    {/if}
    {#if offers.includes('soak')}{@render action('Soak', () => act('fights.soak', followUp))}{/if}
    {#if offers.includes('confirm')}{@render action('Confirm the 1', () =>
        act('rolls.confirm', { entry, faces }),
      )}{/if}
    {#each sides as whose, side (side)}
      {#if offers.includes('benny') && !isBarred(side)}{@render action(`Benny${whose}`, () =>
          act('rolls.reroll', { entry, side, faces, secret, free: false }),
        )}{/if}
      {#if all}{@render action(`Free reroll${whose}`, () =>
          act('rolls.reroll', { entry, side, faces, secret, free: true }),
        )}{/if}
    {/each}
    {#if rolls}<input
        aria-label="Real dice for what follows"
        placeholder="Real dice"
        bind:value={faces}
      />{/if}

    {#if all && offers.includes('damage')}
      <input aria-label="More damage" placeholder="More: 1d6" bind:value={extra} />
      <select aria-label="Target of the damage" bind:value={target}>
        <option value={null}>Same target</option>
        {#each table.present as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
    {#if all && visibility !== 'secret'}<Check
        label="Roll in secret"
        checked={secret}
        onchange={(on) => (secret = on)}
      />{/if}

    {#if offers.includes('stunt')}
      {#each table.settings.stunts as { name, cost }, index (index)}
        {@render action(`${name} · ${cost}`, () => act('rolls.spendStunt', { entry, stunt: name }))}
      {:else}
        <button class="small" onclick={() => ui.go('settings')}>Write your list of stunts</button>
      {/each}
    {/if}
    {#if all}
      <span class="grow"></span>
      {#if visibility === 'secret'}
        {@render action('Reveal the result only', () => act('log.reveal', { entry, as: 'veiled' }))}
      {:else}
        {#if visibility === 'veiled'}{@render action('Show the dice', () =>
            act('log.reveal', { entry }),
          )}{/if}
        {@render action('Put back on the TV', () => act('stage.showAgain', entry))}
        {@render action('Make secret', () => act('log.conceal', { entry }))}
      {/if}
    {/if}
  </div>
{/if}

<style>
  .follow-ups {
    gap: 0.35rem;
    margin-top: 0.55rem;
  }
  button {
    max-width: 14rem;
  }
  .follow-ups :is(input, select) {
    width: 7.5rem;
    min-height: 24px;
    padding-block: 0;
    font-size: 0.87rem;
  }
</style>
