import type { desktopCalls } from '../../core/api/desktop.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Desktop, Host } from '../host.ts';
import type { Handlers } from './context.ts';

function desktopOf({ desktop }: Host): Desktop {
  if (desktop) return desktop;
  throw new Refusal('desktop-only', {
    en: 'Only the desktop app can do this.',
    de: 'Das kann nur die Desktop-App.',
  });
}

export const desktopHandlers: Handlers<typeof desktopCalls> = {
  'desktop.saveFile': (file, { host }) => desktopOf(host).saveFile(file),
  'desktop.openFile': ({ extensions }, { host }) => desktopOf(host).openFile(extensions),
  'desktop.setMatchLive': ({ window, live }, { host }) => desktopOf(host).setMatchLive(window, live),
  'desktop.showOnBoard': ({ route, focus }, { host }) => desktopOf(host).showOnBoard(route, focus),
};
