<script lang="ts">
  interface Props {
    label: string;
    /** For a screen reader, where the label alone does not say what it is about. */
    name?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, name, checked, onchange }: Props = $props();
</script>

<label>
  <input
    type="checkbox"
    aria-label={name}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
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
