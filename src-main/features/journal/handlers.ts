import type { AsyncHandlers } from '#shared/contract/call';
import type { journalCalls } from '#shared/contract/journal';
import type { Desk } from '../../desk/desk.ts';

export const journalHandlers: AsyncHandlers<Desk, typeof journalCalls> = {};
