<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import type { EditionFacts } from '#shared/edition';
  import { KIND_WORDS } from '#shared/sides';
  import type { CharacterSummary } from '#shared/views';
  import { act } from '../api.ts';
  import { startAttack } from '../rolls/attack.ts';
  import { bandOf } from '../rolls/bands.ts';
  import { ui } from '../ui.svelte.ts';
  import Guards from './Guards.svelte';
  import StripCard from './StripCard.svelte';

  interface Props {
    group: { id: string; name: string };
    members: CharacterSummary[];
    facts: EditionFacts;
    acting: boolean;
  }
  const { group, members, facts, acting }: Props = $props();
  const { name } = $derived(group);

  const ids = $derived(members.map(({ id }) => id));
  const hidden = $derived(members.every((member) => member.hidden));
  /** Members whose figures differ, as after an edit to one sheet, each show their own. */
  const alike = $derived(new Set(members.map(({ vitals }) => JSON.stringify(vitals.guards))).size === 1);
</script>

<div class={['card', { secret: hidden, acting }]} role="group" aria-label={name}>
  <div class="row head">
    <b class="clipped">{name}</b>
    <span class="muted note grow">{members[0]?.kind === 'ally' ? KIND_WORDS.ally : ''}</span>
    <button
      class="icon"
      aria-label="Roll for {name}"
      title="Roll for the group"
      onclick={() => (ui.dialog = { name: 'roll', start: { who: bandOf(group) } })}
    >
      <Dices size={16} />
    </button>
    <button
      class="icon"
      aria-label="Attack with {name}"
      title="The group attacks"
      onclick={() => startAttack(ids)}
    >
      <Swords size={15} />
    </button>
    <button
      class="icon"
      aria-label="Take {name} out of the scene"
      title="Out of the scene"
      onclick={() => act('fights.dismiss', ids)}
    >
      <X size={15} />
    </button>
  </div>
  {#if alike && members[0]}
    <span class="muted guards">
      <Guards
        owner={name}
        guards={members[0].vitals.guards}
        onsave={(field, value) => act('characters.editAll', { ids, path: ['sheet', field], value })}
      />
    </span>
  {/if}
  {#if hidden}
    <p class="violet-text row note">
      <span class="clipped grow">Hidden from the players</span>
      <button
        class="small bare"
        aria-label="Unhide {name}"
        onclick={() => act('characters.setHidden', { ids, hidden: false })}
      >
        Unhide
      </button>
    </p>
  {/if}
  {#each members as character (character.id)}
    <StripCard {character} {facts} acting={false} within={{ hidden, alike }} />
  {/each}
</div>

<style>
  .card {
    padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  }
  .acting {
    box-shadow: inset 3px 0 var(--gold-fill);
  }
  .head {
    gap: 0 0.2rem;
    padding-left: 0.1rem;
  }
  .guards {
    display: flex;
    justify-content: end;
    gap: 0.25rem;
  }
  .guards,
  .note {
    font-size: 0.87rem;
  }
</style>
