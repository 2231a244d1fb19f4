import type { NamedFile } from '../../core/api/desktop.ts';
import { LARGEST_FILE, tooLarge } from '../../core/api/input-limit.ts';
import { call } from './client.ts';
import { isDesktop } from './transport.ts';

/** How long a download's object URL is kept, because the browser reads it only after the click has returned. */
const DOWNLOAD_LIFETIME_MS = 60_000;

function download({ name, bytes }: NamedFile): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

function pick(extensions: readonly string[]): Promise<File | undefined> {
  const accept = extensions.map((extension) => `.${extension}`).join(',');
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  });
}

/** Resolves to false when the person cancels the dialog. Throws a `Refusal` when the file cannot be written. */
export async function saveFile(file: NamedFile): Promise<boolean> {
  if (isDesktop) return call('desktop.saveFile', file);
  download(file);
  return true;
}

/** Extensions are given without their dot. Resolves to null when the person cancels the dialog. */
export async function openFile({ extensions }: { extensions: readonly string[] }): Promise<NamedFile | null> {
  if (isDesktop) return call('desktop.openFile', { extensions: [...extensions] });
  const file = await pick(extensions);
  if (file && file.size > LARGEST_FILE) throw tooLarge(LARGEST_FILE);
  return file ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } : null;
}
