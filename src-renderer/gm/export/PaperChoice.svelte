<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import { exporting } from './exporting.svelte.ts';

  const options = (['A4', 'Letter'] as const).map((value) => ({ value, text: value }));
</script>

<div class="labelled">
  <span>Paper</span>
  <Choice label="Paper" {options} value={exporting.paper} onchange={(paper) => (exporting.paper = paper)} />
</div>
