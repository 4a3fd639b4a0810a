import type { GmEvent } from '#shared/contract/index';
import { call } from './api.ts';
import { importing } from './import/importing.svelte.ts';
import { runMenuCommand } from './menu-commands.ts';
import { mirror } from './mirror.svelte.ts';
import { ui } from './ui.svelte.ts';

function take(event: GmEvent): void {
  if (event.type === 'desk') mirror.desk = event.desk;
  else if (event.type === 'tv') mirror.tv = event.message;
  else if (event.type === 'progress') mirror.progress = event.share;
  else if (event.type === 'reading') importing.advance(event.share);
  else if (event.type === 'menu') runMenuCommand(event.id);
  else {
    const path = mirror.table?.path;
    mirror.apply(event.update);
    if (mirror.table?.path !== path) {
      ui.reset();
      importing.end();
    }

    if (event.update?.remark) ui.tell(event.update.remark);
  }
}

/** Fills the mirror, and keeps it up to date. */
export async function connect(): Promise<void> {
  // Events wait until there is a snapshot to apply them to.
  let early: GmEvent[] | null = [];
  openroll.listen((json) => {
    const event = JSON.parse(json) as GmEvent;
    if (early) early.push(event);
    else take(event);
  });
  const snapshot = await call('desk.snapshot');
  if (!snapshot.ok) throw new Error(snapshot.message);
  const { desk, tv, table } = snapshot.value;
  Object.assign(mirror, { desk, tv, sent: table });
  early.forEach(take);
  early = null;
}
