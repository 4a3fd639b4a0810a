import type { AsyncHandlers } from '#shared/contract/call';
import type { exportCalls } from '#shared/contract/export';
import type { Desk } from '../../desk/desk.ts';

export const exportHandlers: AsyncHandlers<Desk, typeof exportCalls> = {};
