import { flushSync, mount } from 'svelte';
import type { PaperDocument } from '#shared/paper';
import '../ui/tokens.css';
import './print.css';
import Recap from './Recap.svelte';
import Sheet from './Sheet.svelte';

/** Called by the main process, which prints the page when this is done. */
async function layOut(paper: PaperDocument): Promise<void> {
  const target = document.body;
  document.title = paper.title;
  if (paper.kind === 'recap') mount(Recap, { target, props: { recap: paper } });
  else mount(Sheet, { target, props: { sheet: paper } });
  flushSync();
  // Fonts start to load only when a layout needs them.
  target.getBoundingClientRect();
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
}

Object.assign(window, { layOut });
