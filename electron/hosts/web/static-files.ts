import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { serveStatic } from 'hono/serve-static';

const [SELF, NONE] = ["'self'", "'none'"];

/** Nothing loads from elsewhere and no text runs as code. */
const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    // Rapier is WebAssembly.
    scriptSrc: [SELF, "'wasm-unsafe-eval'"],
    workerSrc: [SELF],
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:', 'blob:'],
    fontSrc: [SELF, 'data:'],
    connectSrc: [SELF],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
  // The browser host's address holds its secret.
  referrerPolicy: 'strict-origin',
  // Browsers complain about these on a page that comes without TLS, as the phones' does.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Serves one built page and its assets, for Electron's protocol, the browser host and the phones alike. */
export function serveFolder(root: string): Hono {
  const files = serveStatic({
    root,
    join,
    rewriteRequestPath: (path) => (path.endsWith('/') ? `${path}index.html` : path),
    // Files are read whole, because Electron copies a file out of app.asar when it is opened as a stream.
    getContent: (file) => readFile(file).catch(() => null),
    // An asset's name holds the hash of its content.
    onFound: (_, { req, header }) =>
      header('cache-control', req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return new Hono().get('*', headers, files, (context) => context.notFound());
}
