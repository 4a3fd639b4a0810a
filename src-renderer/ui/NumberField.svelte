<script lang="ts">
  import { numeral } from '#shared/words';
  import Field from './Field.svelte';
  import { readNumber } from './numbers.ts';

  interface Props {
    label: string;
    value: number | null;
    placeholder?: string;
    boxed?: boolean;
    onsave: (value: unknown) => Promise<boolean>;
  }
  const { value, onsave, ...rest }: Props = $props();
</script>

<Field
  {...rest}
  kind="number"
  value={value === null ? '' : numeral(value)}
  onsave={(text) => onsave(readNumber(text))}
/>
