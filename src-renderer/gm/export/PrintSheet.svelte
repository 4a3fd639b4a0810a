<script lang="ts">
  const { id }: { id: number } = $props();
</script>

<span data-id={id}></span>
