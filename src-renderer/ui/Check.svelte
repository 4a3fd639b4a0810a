<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, checked, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
  {label}
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    min-height: 24px;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
</style>
