export type PdfJob = never;

export function printPdf(job: PdfJob): Promise<Uint8Array> {
  return job;
}
