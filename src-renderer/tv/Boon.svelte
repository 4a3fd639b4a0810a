<script lang="ts">
  import type { Boon } from '#shared/roll';
  import { BOONS } from '#shared/systems/boons';
  import { boonWords } from '#shared/words';

  interface Props {
    boon: Boon;
  }
  const { boon }: Props = $props();
  const chevrons = $derived(BOONS[boon.kind].mark === 'chevrons');
</script>

<span class="boon">
  {#each { length: chevrons ? Math.min(boon.count, 3) : 1 }, index (index)}
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={chevrons ? 'M12 3l11 11v8L12 11 1 22v-8z' : 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z'} />
    </svg>
  {/each}
  <span>{boonWords(boon)}</span>
</span>

<style>
  .boon {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    color: var(--gold);
    font-weight: 650;
    text-shadow: 0 0 0.9em #e8b85c66;
  }
  svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    fill: currentColor;
  }
  span span {
    margin-left: 0.15em;
  }
</style>
