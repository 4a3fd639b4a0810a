<script lang="ts">
  import Dice from '../ui/Dice.svelte';

  const DICE = [4, 6, 8, 10, 12, 20].map((sides) => ({
    sides,
    role: 'plain' as const,
    faces: [sides],
    kept: true,
  }));
</script>

<div class="test-card">
  <h1>Test card</h1>
  <Dice dice={DICE} specialDie="" />
  <p>All four sides of the gold frame should be in view.</p>
  <p>This is the smallest text. Can the farthest seat read it?</p>
</div>

<style>
  .test-card {
    --die: calc(12 * var(--u));
    --dice-align: center;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: calc(4 * var(--u));
    min-height: 100%;
    border: 0.6cqh solid var(--gold);
    text-align: center;
  }
  h1 {
    font: 600 calc(10 * var(--u)) var(--name-font);
  }
</style>
