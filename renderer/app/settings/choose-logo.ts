import { LARGEST_LOGO } from '../../../core/api/club.ts';
import { refusal } from '../../../core/refusal.ts';
import { openFile } from '../../api/files.ts';

const MOST_MEGABYTES = 10;
const MOST_MEGAPIXELS = 64;

/** A small file can hold a vast picture. An image knows its size once it has loaded, and is expanded only when drawn. */
function pixelsIn(file: Blob): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image.naturalWidth * image.naturalHeight);
    };
  });
}

/** Asks for a picture, and gives it as a PNG that is no larger than a logo may be. Null when the dialog is cancelled. */
export async function chooseLogo(): Promise<Uint8Array<ArrayBuffer> | null> {
  const file = await openFile({ extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif'] });
  if (!file) return null;
  const { name, bytes } = file;
  if (bytes.length > MOST_MEGABYTES * 2 ** 20)
    throw refusal('logo-too-large/file', { name, megabytes: MOST_MEGABYTES });
  const blob = new Blob([bytes.slice()]);
  if ((await pixelsIn(blob)) > MOST_MEGAPIXELS * 1e6)
    throw refusal('logo-too-large/pixels', { name, megapixels: MOST_MEGAPIXELS });
  const picture = await createImageBitmap(blob).catch(() => {
    throw refusal('logo-unreadable/file', { name });
  });
  const scale = Math.min(1, LARGEST_LOGO / Math.max(picture.width, picture.height));
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(scaled(picture.width), scaled(picture.height));
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
