<script lang="ts">
  import Choice from './Choice.svelte';

  interface Props {
    value: boolean;
    onchange: (wildCard: boolean) => void;
  }
  const { value, onchange }: Props = $props();

  const OPTIONS = [
    { value: true, text: 'Wild Card' },
    { value: false, text: 'Extra' },
  ];
</script>

<Choice small label="Wild Card or Extra" options={OPTIONS} {value} {onchange} />
