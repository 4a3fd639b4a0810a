import { LIMITS } from '#shared/limits';
import { ui } from './ui.svelte.ts';

/** The picture scaled down to at most `longest` pixels a side. Null, with a message shown, if it cannot be had. */
export async function scaledPicture(file: File, longest: number): Promise<string | null> {
  if (file.size > LIMITS.fileBytes) {
    ui.complain(`${file.name} is too large. A picture can have at most ${LIMITS.fileBytes / 2 ** 20} MB.`);
    return null;
  }
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) {
    ui.complain(`${file.name} cannot be read as a picture. PNG, JPEG, WebP, GIF and AVIF all work.`);
    return null;
  }
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.85);
}
