import { session } from 'electron';
import { PICTURE_SCHEME } from '#shared/pictures';
import type { Desk } from '../desk/desk.ts';

/** Each page has a session of its own, so the desk knows which of them is asking. */
export function servePictures(desk: Desk): void {
  for (const page of ['gm', 'tv'] as const) {
    session.fromPartition(page).protocol.handle(PICTURE_SCHEME, ({ url }) => {
      const picture = desk.picture(page, new URL(url).pathname);
      return picture
        ? new Response(picture.bytes, { headers: { 'Content-Type': picture.type } })
        : new Response(null, { status: 204, headers: { 'Cache-Control': 'no-store' } });
    });
  }
}
