import { compile } from 'html-to-text';
import { refuse } from '#shared/refusal';

const DEEPEST_NESTING = 200;
/** Tags that are never closed take quadratic time to parse. */
const MOST_TAGS = 50_000;
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: DEEPEST_NESTING },
  baseElements: { selectors: [] },
  selectors: [
    ...['img', 'head', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
  ],
});

/** The words of some HTML. Pictures, scripts and the targets of links are left behind. */
export function htmlText(html: string): string {
  if (html.split('<', MOST_TAGS + 1).length > MOST_TAGS)
    refuse('This HTML has too many tags. Paste its text instead.');
  return convert(html).trim();
}

/** A description from another tool, which may be HTML or plain text. */
export function descriptionText(text: string): string {
  const words = /<\/?[a-z]|&#?\w+;/i.test(text) ? htmlText(text) : text;
  return words.replaceAll('\u00a0', ' ').trim();
}
