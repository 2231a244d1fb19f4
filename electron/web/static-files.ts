import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const MIME_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Nothing loads from elsewhere and no text runs as code. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // Rapier is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
};

export type FileServer = (request: Request) => Promise<Response>;

function fileInside(folder: string, pathname: string): string {
  const file = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  if (!file.startsWith(folder + sep)) throw new RangeError('The path leads out of the folder.');
  return file;
}

/** Serves one built page and its assets, for Electron's protocol, the browser host and the phones alike. */
export function serveFolder(folder: string): FileServer {
  return async ({ url }) => {
    const { pathname } = new URL(url);
    try {
      const file = fileInside(folder, pathname);
      const headers = {
        ...SECURITY_HEADERS,
        'content-type': MIME_TYPES[extname(file)] ?? 'application/octet-stream',
        // An asset's name holds the hash of its content.
        'cache-control': pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      };
      return new Response(await readFile(file), { headers });
    } catch {
      return new Response('Not found', { status: 404, headers: SECURITY_HEADERS });
    }
  };
}
