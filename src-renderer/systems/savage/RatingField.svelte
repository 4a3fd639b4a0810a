<script lang="ts">
  import type { Rating } from '#shared/systems/savage/sheet';
  import { plusOrNothing } from '#shared/words';
  import Field from '../../ui/Field.svelte';
  import { readNumber } from '../../ui/numbers.ts';

  interface Props {
    trait: string;
    rating: Rating;
    onsave: (field: keyof Rating, value: unknown) => Promise<boolean>;
  }
  const { trait, rating, onsave }: Props = $props();
</script>

<span class="rating">
  <select
    aria-label="Die of {trait}"
    value={rating.sides}
    onchange={(event) => onsave('sides', Number(event.currentTarget.value))}
  >
    {#each [4, 6, 8, 10, 12] as sides (sides)}<option value={sides}>d{sides}</option>{/each}
  </select>
  <span class={['plus', { unused: rating.plus === 0 }]}>
    <Field
      kind="number"
      label="Modifier of {trait}"
      placeholder="+0"
      value={plusOrNothing(rating.plus)}
      onsave={(text) => onsave('plus', readNumber(text) ?? 0)}
    />
  </span>
</span>

<style>
  .rating {
    display: flex;
    align-items: center;
    font-weight: 650;
  }
  select {
    min-height: 24px;
    padding: 0;
    border-color: transparent;
    background: var(--card);
    cursor: pointer;
  }
  select:hover {
    border-color: var(--line);
  }
  .rating:not(:hover, :focus-within) .unused {
    opacity: 0;
  }
</style>
