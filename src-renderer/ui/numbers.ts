/** A typed number, with any kind of minus. Other text goes on as it is, for the main process to refuse by name. */
export function readNumber(text: string): number | string | null {
  const plain = text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s/g, '');
  if (plain === '') return null;
  return /^[+-]?\d+$/.test(plain) ? Number(plain) : text;
}
