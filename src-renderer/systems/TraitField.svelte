<script lang="ts">
  import Field from '../ui/Field.svelte';

  interface Props {
    label: string;
    value: string;
    onsave: (trait: string) => Promise<boolean>;
  }
  const { label, value, onsave }: Props = $props();
</script>

<span class="fine">rolls <Field {label} list="traits" placeholder="which trait?" {value} {onsave} /></span>
