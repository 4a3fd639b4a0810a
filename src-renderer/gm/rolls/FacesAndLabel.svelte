<script lang="ts">
  interface Props {
    faces: string;
    label: string;
  }
  let { faces = $bindable(), label = $bindable() }: Props = $props();
</script>

<div class="row">
  <label class="labelled grow">
    <span>Real dice</span><input bind:value={faces} placeholder="Their faces, in order" />
  </label>
  <label class="labelled grow">
    <span>Label</span><input bind:value={label} placeholder="Shown to the players" />
  </label>
</div>
