<script lang="ts">
  const FORMATS = [
    ['Stat blocks', 'Copied from a PDF, a web page or Markdown. Broken lines and lost commas are fine.'],
    ['Spreadsheets', 'CSV or pasted rows, a character in each, under headings such as Name and Strength.'],
    ['Foundry and savaged.us', 'Savage Worlds characters, exported as JSON.'],
    ['Another campaign', 'The file from “Export characters and challenges”, with portraits.'],
  ];
</script>

<div class="formats grow">
  <h3 class="title">You see every sheet before it comes in</h3>
  <dl>
    {#each FORMATS as [name, about] (name)}
      <dt class="gold">{name}</dt>
      <dd class="muted">{about}</dd>
    {/each}
  </dl>
</div>

<style>
  .formats {
    display: grid;
    place-content: safe center;
    gap: 0.4rem;
    padding: 1rem 2rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--page);
  }
  h3 {
    font-size: 1.3rem;
  }
  dl,
  dd {
    margin: 0;
  }
  dt {
    margin-top: 0.7rem;
    font-weight: 600;
  }
</style>
