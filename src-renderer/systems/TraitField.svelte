<script lang="ts">
  import Field from '../ui/Field.svelte';

  interface Props {
    label: string;
    value: string;
    /** What is rolled if the field is empty. */
    usual?: string;
    onsave: (trait: string) => Promise<boolean>;
  }
  const { label, value, usual, onsave }: Props = $props();
</script>

<span class="fine">rolls <Field {label} list="traits" placeholder={usual} {value} {onsave} /></span>
