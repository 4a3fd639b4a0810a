import { BrowserWindow } from 'electron';
import { Refusal } from '#shared/refusal';
import type { PdfJob } from '../desk/shell.ts';
import { pageUrl, webPreferences } from './pages.ts';

async function print({ webContents }: BrowserWindow, { document, paper }: PdfJob): Promise<Uint8Array> {
  await webContents.loadURL(pageUrl('print'));
  await webContents.executeJavaScript(`layOut(${JSON.stringify(document)})`);
  return webContents.printToPDF({ pageSize: paper, printBackground: true, generateTaggedPDF: true });
}

/** Lays the document out in an unseen window, which has no preload and knows nothing else of the campaign. */
export async function printPdf(job: PdfJob): Promise<Uint8Array> {
  job.signal.throwIfAborted();
  const window = new BrowserWindow({ show: false, webPreferences: webPreferences('print') });
  // A page that is gone never answers.
  const interrupted = new Promise<never>((_resolve, reject) => {
    job.signal.addEventListener('abort', () => reject(job.signal.reason));
    window.webContents.once('render-process-gone', () => reject(new Refusal('The PDF could not be made.')));
  });
  try {
    return await Promise.race([print(window, job), interrupted]);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}
