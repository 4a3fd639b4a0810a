<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ChallengeView, TableView } from '#shared/views';
  import type { EditAt } from '../../systems/props.ts';
  import { SYSTEMS } from '../../systems/registry.ts';
  import AddField from '../../ui/AddField.svelte';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { act, ask } from '../api.ts';
  import { live } from '../live.svelte.ts';
  import { ui } from '../ui.svelte.ts';
  import Odds from './Odds.svelte';

  interface Props {
    challenge: ChallengeView;
    table: TableView;
  }
  const { challenge, table }: Props = $props();
  const { id, approaches, status, tally } = $derived(challenge);
  const { facts } = $derived(table);
  const { ChallengeRules } = $derived(SYSTEMS[facts.system]);

  const edit: EditAt = (path, value) => act('challenges.edit', { id, path, value });
  const party = $derived(table.present.filter(({ kind }) => kind === 'pc').map((member) => member.id));
  const taking = $derived(challenge.participants ?? party);
  const anyone = live(['characters'], () =>
    table.present[0] ? ask('characters.get', table.present[0].id) : undefined,
  );
  const traits = $derived(
    anyone.value ? [...anyone.value.traits.own, ...anyone.value.traits.other].sort() : [],
  );

  async function start(): Promise<void> {
    if (await ask('challenges.start', id)) ui.go('table');
  }

  function setTaking(member: number, takesPart: boolean): void {
    const next = takesPart ? [...taking, member] : taking.filter((other) => other !== member);
    const isParty = next.length === party.length && party.every((one) => next.includes(one));
    void edit(['participants'], isParty ? null : next);
  }
</script>

<div class="row wrap head">
  <h2 class="title grow">
    <Field label="Title" value={challenge.title} onsave={(value) => edit(['title'], value)} />
  </h2>
  {#if status === 'prepared'}<button onclick={() => act('challenges.remove', id)}>Delete</button>{/if}
  <button onclick={async () => (ui.challenge = (await ask('challenges.duplicate', id)) ?? id)}>
    Duplicate
  </button>
  {#if tally.ending || status !== 'running'}
    <button class="primary" onclick={start}>
      {tally.ending ? 'Run again' : status === 'prepared' ? 'Start' : 'Resume'}
    </button>
  {/if}
</div>

<div class="designer">
  <div class="stack">
    <section class="card stack" aria-label="Rules">
      <h3 class="heading">{facts.challenge.title}</h3>
      <div class="sizes" role="group" aria-label="Size">
        {#each facts.challenge.sizes as size (size.name)}
          {const { name, goal, failureLimit } = $derived({ failureLimit: challenge.failureLimit, ...size })}
          <button
            aria-pressed={goal === challenge.goal && failureLimit === challenge.failureLimit}
            onclick={() => act('challenges.resize', { id, goal, failureLimit })}
          >
            <small>{name}</small>
            <b>{size.failureLimit ? `${goal} before ${failureLimit}` : goal}</b>
          </button>
        {/each}
      </div>
      <ChallengeRules {challenge} {edit} />
    </section>

    <section class="card stack approaches" aria-label="Approaches">
      <h3 class="heading">Approaches <span class="violet-text">· never shown to the players</span></h3>
      {#each approaches as { trait, tn }, index (index)}
        <div class="row">
          <span class="grow">
            <Field
              label="Trait"
              value={trait}
              onsave={(value) => edit(['approaches', index, 'trait'], value)}
            />
          </span>
          <select
            aria-label="Difficulty of {trait}"
            value={tn}
            onchange={(event) => edit(['approaches', index, 'tn'], Number(event.currentTarget.value))}
          >
            {#if !facts.ladder.some((rung) => rung.tn === tn)}<option value={tn}>Other</option>{/if}
            {#each facts.ladder as rung (rung.tn)}<option value={rung.tn}>
                {rung.name}
                {rung.tn}
              </option>{/each}
          </select>
          <span class="muted">TN</span>
          <NumberField
            boxed
            label="TN of {trait}"
            value={tn}
            onsave={(value) => edit(['approaches', index, 'tn'], value)}
          />
          <button
            class="icon"
            aria-label="Remove {trait}"
            onclick={() => edit(['approaches'], approaches.toSpliced(index, 1))}
          >
            <X size={15} />
          </button>
        </div>
      {/each}
      <AddField
        boxed
        label="Add an approach"
        placeholder="Add a trait"
        suggestions={traits}
        onadd={(trait) => edit(['approaches'], [...approaches, { trait, tn: facts.challenge.defaultTn }])}
      />
    </section>

    <section class="card stack" aria-label="Who takes part">
      <h3 class="heading">Who takes part, and what they see</h3>
      <div class="row wrap people">
        {#each table.present as member (member.id)}
          <Check
            label={member.name}
            checked={taking.includes(member.id)}
            onchange={(on) => setTaking(member.id, on)}
          />
        {/each}
      </div>
      <div class="row wrap people">
        <Check
          label="Show the tally on the TV"
          checked={challenge.showTally}
          onchange={(value) => edit(['showTally'], value)}
        />
        <Check
          label="Keep all of it secret"
          checked={challenge.secret}
          onchange={(value) => edit(['secret'], value)}
        />
      </div>
    </section>

    <section class="card secret stack approaches" aria-label="Private notes">
      <h3 class="heading violet-text">Stakes, for you alone</h3>
      <Field
        label="Stakes"
        kind="notes"
        placeholder="What is won, and what is lost"
        value={challenge.stakes}
        onsave={(value) => edit(['stakes'], value)}
      />
      <h3 class="heading violet-text">Notes</h3>
      <Field
        label="Notes"
        kind="notes"
        placeholder="How to run it"
        value={challenge.notes}
        onsave={(value) => edit(['notes'], value)}
      />
    </section>
  </div>
  <Odds {challenge} {facts} />
</div>

<style>
  .head {
    margin-bottom: 0.6rem;
  }
  h2 {
    font-size: 1.9rem;
  }
  .designer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
    align-items: start;
    gap: 0.6rem;
  }
  .sizes {
    display: flex;
    gap: 4px;
  }
  .sizes button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0.3rem;
  }
  .sizes small {
    font-weight: 400;
  }
  .approaches {
    gap: 0.35rem;
  }
  .people {
    gap: 0 1.1rem;
  }
</style>
