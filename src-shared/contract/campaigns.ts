import { z } from 'zod';
import { name } from '../fields.ts';
import { editionSchema } from '../systems/registry.ts';
import type { Snapshot } from '../views.ts';
import { answers, command } from './call.ts';

const windowCommand = z.enum(['quit', 'zoomIn', 'zoomOut', 'actualSize', 'fullScreen']);
export type WindowCommand = z.output<typeof windowCommand>;

export const campaignCalls = {
  'desk.snapshot': answers<Snapshot>()(z.void()),
  'desk.setTheme': command(z.enum(['system', 'dark', 'light'])),
  'desk.window': command(windowCommand),
  'campaigns.create': command(z.object({ name: name(), edition: editionSchema })),
  'campaigns.openSample': command(z.enum(['age', 'savage', 'adventure'])),
  /** By its place in the list, because paths come only from the main process. */
  'campaigns.openRecent': command(z.int().nonnegative()),
  'campaigns.choose': command(z.void()),
  'campaigns.close': command(z.void()),
};
