<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { LinePreview, TableView } from '#shared/views';
  import { call } from '../api.ts';
  import { MODIFIER_KEY } from '../keys.ts';
  import { live } from '../live.svelte.ts';
  import { runMenuCommand } from '../menu-commands.ts';
  import PreviewLine from '../rolls/PreviewLine.svelte';
  import { ui } from '../ui.svelte.ts';

  interface Props {
    table: TableView;
  }
  const { table }: Props = $props();

  const RECALLED_LINES = 200;

  /** With nothing typed, the preview is of the step that Tab would take. */
  const previewed = $derived(ui.line.trim() ? ui.line : table.nextStep);
  const answer = live([], () => {
    const line = previewed;
    void table;
    return line ? previewOf(line).then((preview) => ({ ...preview, line })) : undefined;
  });
  const completion = $derived(answer.value?.line === ui.line ? answer.value.completion : null);
  const ghost = $derived.by(() => {
    const typed = ui.line.slice(completion?.from);
    const option = completion?.options[0];
    return option?.toLowerCase().startsWith(typed.toLowerCase()) ? option.slice(typed.length) : '';
  });

  /** Why Enter did nothing, for as long as the line is unchanged. */
  let refusal = $state.raw<{ line: string; message: string } | null>(null);
  const refused = $derived(refusal?.line === ui.line ? refusal.message : null);
  let cycle: { head: string; options: string[]; index: number; line: string } | null = null;
  let recalled = 0;
  let draft = '';
  /** Enter and Tab take effect in the order in which they were pressed. */
  let queue = Promise.resolve();
  /** The starts of the text that Enter has sent and that have not been answered, oldest first. */
  const sent: { line: string }[] = [];

  async function previewOf(line: string): Promise<LinePreview> {
    const result = await call('line.preview', line);
    return result.ok ? result.value : { preview: null, completion: null, error: result.message };
  }

  /** Enter takes the line as it is at that moment. What is typed while it is being saved belongs to the next. */
  function enter(secret: boolean): void {
    const waiting = sent.map(({ line }) => line).join('');
    const taken = { line: ui.line.startsWith(waiting) ? ui.line.slice(waiting.length) : ui.line };
    sent.push(taken);
    queue = queue.then(() => run(taken, secret));
  }

  async function run(taken: { line: string }, secret: boolean): Promise<void> {
    const { line } = taken;
    if (sent[0] !== taken) return;
    const result = line.trim() ? await call('line.run', { line, secret }) : null;
    // Lines typed behind one that is refused stay in the field with it, and are not run.
    sent.splice(0, result?.ok === false ? sent.length : 1);
    if (!result) return;
    refusal = result.ok ? null : { line: ui.line, message: result.message };
    if (!result.ok) return;
    ui.keepsLine = false;
    if (ui.line.startsWith(line)) ui.line = ui.line.slice(line.length);
    ui.recall = [line, ...ui.recall.filter((other) => other !== line)].slice(0, RECALLED_LINES);
    recalled = 0;
    if (result.value && 'menu' in result.value) runMenuCommand(result.value.menu);
    else if (result.value) ui.find(result.value.find);
  }

  /** Puts `completed` in the place of `line`: in the field, and in whatever Enter has taken from it since Tab. */
  function replaceStart(line: string, completed: string): void {
    const [next] = sent;
    if (!ui.line.startsWith(line)) return;
    ui.line = completed + ui.line.slice(line.length);
    if (next?.line.startsWith(line)) next.line = completed + next.line.slice(line.length);
  }

  async function complete(): Promise<void> {
    const line = sent[0]?.line ?? ui.line;
    if (!line) return replaceStart('', table.nextStep ? `${table.nextStep} ` : '');
    if (cycle?.line !== line) {
      const found = (await previewOf(line)).completion;
      cycle = found && { head: line.slice(0, found.from), options: found.options, index: -1, line };
    }
    if (!cycle) return;
    cycle.index = (cycle.index + 1) % cycle.options.length;
    cycle.line = `${cycle.head}${cycle.options[cycle.index]} `;
    replaceStart(line, cycle.line);
    if (cycle.options.length === 1) cycle = null;
  }

  function recall(step: 1 | -1): void {
    if (recalled === 0) draft = ui.line;
    recalled = Math.min(Math.max(recalled + step, 0), ui.recall.length);
    ui.line = ui.recall[recalled - 1] ?? draft;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, isComposing } = event;
    const settled = ui.line
      ? answer.value?.line === ui.line && !completion && cycle?.line !== ui.line
      : !table.nextStep;
    if (isComposing) return;
    if (key === 'Enter') enter(ctrlKey || metaKey);
    // With nothing to complete, Tab moves on as it does everywhere.
    else if (key === 'Tab' && !shiftKey && !settled) queue = queue.then(complete);
    else if (key === 'ArrowUp' || key === 'ArrowDown') recall(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'Escape') [ui.line, recalled] = ['', 0];
    else if (key === '?' && !ui.line) runMenuCommand('keys');
    else return;
    event.preventDefault();
  }
</script>

<div class={['command card', { secret: answer.value?.preview?.visibility === 'secret', refused }]}>
  <div class="row">
    <div class="entry grow">
      <input
        id="command"
        aria-label="Command"
        aria-describedby="preview"
        autocomplete="off"
        placeholder={table.nextStep ?? 'Who rolls what?'}
        bind:value={ui.line}
        {onkeydown}
        {@attach ui.focusWhenWanted('command')}
      />
      {#if ghost}<span class="ghost" aria-hidden="true" data-typed={ui.line} data-rest={ghost}></span>{/if}
    </div>
    {#if ui.line && answer.value?.preview?.visibility === null}
      <button class="small muted" onclick={() => enter(false)}>Enter does it</button>
    {:else if ui.line}
      <button class="small muted" onclick={() => enter(false)}>Enter rolls</button>
      <button class="small muted optional" onclick={() => enter(true)}>{MODIFIER_KEY}+Enter in secret</button>
    {:else}
      {#if table.nextStep}<button class="small gold" onclick={complete}>Tab takes it</button>{/if}
      <button class="small muted" onclick={() => runMenuCommand('rollPanel')}>
        <Dices size={14} /> Test…
      </button>
      <button class="small muted" onclick={() => runMenuCommand('freeDice')}>Dice…</button>
      <button class="small muted" onclick={() => runMenuCommand('damagePanel')}>Damage…</button>
    {/if}
  </div>
  <div id="preview" role="status" aria-label="Preview">
    {#if refused}
      <p class="bad">{refused}</p>
    {:else if previewed && answer.value?.preview}
      <PreviewLine preview={answer.value.preview} />
    {:else if ui.line.trim() && answer.value?.error}
      <p class="muted">{answer.value.error}</p>
    {:else}
      <p class="muted">Type a name and a trait. Real dice go after “=”, {table.facts.facesHint}.</p>
    {/if}
  </div>
</div>

<style>
  .command {
    padding: 0.6rem 1rem 0.5rem;
    container-type: inline-size;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .command:has(input:focus) {
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }
  .command.secret:has(input:focus) {
    box-shadow: inset 0 0 0 1.5px var(--secret);
  }
  .command.refused:has(input:focus) {
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  .entry {
    position: relative;
    font-size: 1.35rem;
    line-height: 2.3rem;
  }
  .entry input {
    display: block;
    width: 100%;
    padding: 0;
    border: none;
    border-radius: 0;
    outline: none;
    background: none;
    caret-color: var(--gold);
  }
  .ghost {
    position: absolute;
    inset: 0;
    overflow: hidden;
    white-space: pre;
    pointer-events: none;
  }
  .ghost::before {
    content: attr(data-typed);
    visibility: hidden;
  }
  .ghost::after {
    content: attr(data-rest);
    color: var(--muted);
    opacity: 0.7;
  }
  #preview {
    display: grid;
    align-items: center;
    min-height: 3.3rem;
    margin-top: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  @container (width < 32rem) {
    .optional {
      display: none;
    }
  }
</style>
