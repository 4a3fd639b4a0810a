import type { CallInput, CallName, CallOutput, GmBridge, Result } from '#shared/contract/index';
import { ui } from './ui.svelte.ts';

declare global {
  const openroll: GmBridge;
}

type Input<Name extends CallName> = undefined extends CallInput<Name> ? [] : [CallInput<Name>];

/** Calls the main process, and leaves a refusal to the caller. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<Result<CallOutput<Name>>> {
  return JSON.parse(await openroll.call(name, input)) as Result<CallOutput<Name>>;
}

/** Calls the main process, and shows a refusal. Undefined if there was one. */
export async function ask<Name extends CallName>(
  name: Name,
  ...input: Input<Name>
): Promise<CallOutput<Name> | undefined> {
  const result = await call(name, ...input);
  if (!result.ok) ui.complain(result.message);
  return result.ok ? result.value : undefined;
}

/** Like `ask`, for a call with no answer. Says whether it went through. */
export async function act<Name extends CallName>(name: Name, ...input: Input<Name>): Promise<boolean> {
  const result = await call(name, ...input);
  if (!result.ok) ui.complain(result.message);
  else if (ui.notice?.isError) ui.notice = null;
  return result.ok;
}
