import type { desktopCalls } from '../../../core/api/desktop.ts';
import { refusal } from '../../../core/refusal.ts';
import type { Handlers } from '../../context.ts';
import type { Desktop, Host } from '../../host.ts';

function desktopOf({ desktop }: Host): Desktop {
  if (desktop) return desktop;
  throw refusal('desktop-only');
}

export const desktopHandlers: Handlers<typeof desktopCalls> = {
  'desktop.saveFile': (file, { host }) => desktopOf(host).saveFile(file),
  'desktop.openFile': ({ extensions }, { host }) => desktopOf(host).openFile(extensions),
  'desktop.chooseFolder': (_, { host }) => desktopOf(host).chooseFolder(),
  'desktop.setMatchLive': ({ window, live }, { host }) => desktopOf(host).setMatchLive(window, live),
  'desktop.showOnBoard': ({ route, focus }, { host }) => desktopOf(host).showOnBoard(route, focus),
  'desktop.toggleBoardFullscreen': (_, { host }) => desktopOf(host).toggleBoardFullscreen(),
};
