// Loaded ahead of the app or the baseline, to take the benchmark's orders. A debugger would slow what is measured.
const { app, contentTracing, webContents } = require('electron');
const { readFileSync, rmSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

app.on('session-created', (session) => {
  session.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'page.cjs') });
});

async function pageNamed(name) {
  for (;;) {
    const page = webContents.getAllWebContents().find((one) => one.getURL().endsWith(`/${name}/index.html`));
    if (page) return page;
    await sleep(50);
  }
}

/** On Linux, with shared pages counted once. */
function kilobytesOf({ pid, memory }) {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
}

const orders = {
  evaluate: async (name, code) => (await pageNamed(name)).executeJavaScript(code),

  async press(keyCode) {
    const gm = await pageNamed('gm');
    for (const type of ['keyDown', 'char', 'keyUp']) gm.sendInputEvent({ type, keyCode });
  },

  megabytes: () => app.getAppMetrics().reduce((total, one) => total + kilobytesOf(one), 0) / 1024,

  /** The names of the events in both pages over some time. */
  async trace(milliseconds) {
    await contentTracing.startRecording({ included_categories: ['devtools.timeline'] });
    await sleep(milliseconds);
    const path = await contentTracing.stopRecording();
    const { traceEvents } = JSON.parse(readFileSync(path, 'utf8'));
    rmSync(path);
    return traceEvents.map(({ name }) => name);
  },
};

process.on('message', async ({ id, order, args }) => {
  const answer = (outcome) => process.connected && process.send({ id, ...outcome });
  try {
    await app.whenReady();
    answer({ value: await orders[order](...args) });
  } catch (error) {
    answer({ error: error.message ?? String(error) });
  }
});
process.on('disconnect', () => app.quit());
