import { protocol } from 'electron';
import { appPath } from '../../paths.ts';
import { serveFolder } from '../web/static-files.ts';
import { APP_SCHEME, isAppUrl } from './app-url.ts';

/** Must run before Electron is ready. Modules, workers and storage need these privileges. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveAppScheme(): void {
  const files = serveFolder(appPath('out', 'renderer'));
  protocol.handle(APP_SCHEME, (request) =>
    isAppUrl(request.url) ? files.fetch(request) : new Response(null, { status: 404 }),
  );
}
