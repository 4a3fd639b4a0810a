import type { z } from 'zod';

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** Never set. It carries the type of the answer. */
  output?: Output;
}

/** Declares a call with no answer. */
export function command<Input extends z.ZodType>(input: Input): Call<Input, void> {
  return { input };
}

/** Declares a call with an answer: `answers<Preview>()(schema)`. */
export function answers<Output>(): <Input extends z.ZodType>(input: Input) => Call<Input, Output> {
  return (input) => ({ input });
}

export type OutputOf<C> = C extends Call<z.ZodType, infer Output> ? Output : never;

/** One function for each call, so that a missing handler fails to compile. */
export type Handlers<Context, Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (context: Context, input: z.output<Calls[Name]['input']>) => OutputOf<Calls[Name]>;
};

/** Handlers that run outside a transaction, and so may wait. */
export type AsyncHandlers<Context, Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    context: Context,
    input: z.output<Calls[Name]['input']>,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>;
};
