import { app, session } from 'electron';
import { isAppUrl } from './app-url.ts';
import { log } from './log.ts';

/** What the app uses. Camera, microphone, location, devices and the rest are refused. */
const PERMISSIONS: readonly string[] = ['fullscreen', 'pointerLock', 'keyboardLock', 'clipboard-sanitized-write'];
const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_, permission, answer, { requestingUrl }) =>
    answer(PERMISSIONS.includes(permission) && isAppUrl(requestingUrl)),
  );
  defaultSession.setPermissionCheckHandler(
    (_, permission, origin) => PERMISSIONS.includes(permission) && isAppUrl(origin),
  );
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, answer) => {
    log.error(`Blocked a request for ${url}`);
    answer({ cancel: true });
  });

  app.on('web-contents-created', (_, contents) => {
    // This also stops a file dropped on the window from replacing the app.
    contents.on('will-frame-navigate', (navigation) => {
      if (!isAppUrl(navigation.url)) navigation.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
