import type { AsyncHandlers } from '#shared/contract/call';
import type { safetyCalls } from '#shared/contract/safety';
import type { Desk } from './desk.ts';

export const safetyHandlers: AsyncHandlers<Desk, typeof safetyCalls> = {};
