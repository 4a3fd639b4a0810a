<script lang="ts">
  import { sum, type Die as ThrownDie } from '#shared/roll';
  import Die from './Die.svelte';

  interface Props {
    dice: ThrownDie[];
    /** The edition's name for the Dragon Die. */
    specialDie: string;
    captions?: boolean;
    /** Shows a chain of aces as one die with its sum. */
    folded?: boolean;
    /** Rings the dice that match. */
    doubles?: boolean;
  }
  const { dice, specialDie, captions = false, folded = false, doubles = false }: Props = $props();

  const nameOf = ({ role, sides }: ThrownDie): string =>
    ({ plain: `d${sides}`, dragon: specialDie, wild: 'Wild Die' })[role];
  const matches = (die: ThrownDie): boolean =>
    dice.some((other) => other !== die && other.faces[0] === die.faces[0]);
</script>

<span class={['dice', { captions }]}>
  {#each dice as die, index (index)}
    {const faces = $derived(folded ? [sum(die.faces)] : die.faces)}
    <span class={['chain', { discarded: !die.kept, double: doubles && matches(die) }]} title={nameOf(die)}>
      <span class="faces">
        {#each faces as face, link (link)}
          <span
            class={['face', { ace: link < faces.length - 1 }]}
            style:--order={index % 4}
            style:--link={link / faces.length}
          >
            <Die
              sides={die.sides}
              {face}
              role={die.role}
              name={nameOf(die) + (die.kept ? '' : ', discarded')}
            />
          </span>
        {/each}
      </span>
      {#if captions && die.role !== 'plain'}<span class="caption">{nameOf(die)}</span>{/if}
    </span>
  {/each}
</span>

<style>
  .dice,
  .faces {
    display: flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: calc(var(--die, 30px) * 0.14);
  }
  .dice {
    justify-content: var(--dice-align, start);
  }
  .chain {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: start;
  }
  .faces {
    justify-content: var(--dice-align, start);
  }
  .face {
    position: relative;
  }
  .discarded .faces {
    opacity: 0.38;
  }
  .ace :global(.body) {
    fill: var(--gold-fill);
    stroke: var(--gold-fill) !important;
  }
  .ace :global(svg) {
    fill: var(--on-gold) !important;
  }
  /* The link from an ace to the die that it earned. */
  .ace::after {
    content: '';
    position: absolute;
    top: 40%;
    left: 99%;
    width: 16%;
    height: 20%;
    background: var(--gold-fill);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .double .face {
    border-radius: 22%;
    box-shadow: 0 0 0 calc(var(--die, 30px) * 0.04) var(--gold-fill);
  }
  .caption {
    /* A caption wider than its die does not push the next die away. */
    display: flex;
    justify-content: safe center;
    width: 0;
    min-width: 100%;
    margin-top: 0.25em;
    color: var(--muted);
    white-space: nowrap;
  }
</style>
