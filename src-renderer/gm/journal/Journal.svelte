<script lang="ts">
  import type { TableView } from '#shared/views';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();
</script>

<p>{table.settings.name}</p>
