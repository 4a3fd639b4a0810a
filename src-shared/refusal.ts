export type RefusalCode = 'input' | 'no-campaign' | 'file' | 'fault';

/** Something the GM asked for that cannot be done. The message names the cause and is shown as it is. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = 'input') {
    super(message);
    this.code = code;
  }
}

export function refuse(message: string): never {
  throw new Refusal(message);
}
