import type { AsyncHandlers } from '#shared/contract/call';
import type { importCalls } from '#shared/contract/import';
import type { Desk } from '../../desk/desk.ts';

export const importHandlers: AsyncHandlers<Desk, typeof importCalls> = {};
