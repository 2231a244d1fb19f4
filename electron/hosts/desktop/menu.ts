import { app, dialog, type MenuItemConstructorOptions as Item, Menu, nativeImage, shell } from 'electron';
import type * as en from '../../../core/text/en.ts';
import { appPath } from '../../paths.ts';
import { logFile } from './log.ts';
import { t } from './texts.ts';
import type { Windows } from './windows.ts';

type Label = keyof typeof en.shell.menu;

const SEPARATOR: Item = { type: 'separator' };
const ICON_SIZE = 96;

function showAbout(windows: Windows): void {
  void dialog.showMessageBox(windows.main, {
    title: t('menu.about'),
    message: `Tipp Club ${app.getVersion()}`,
    detail: `${t('about')}\n\nElectron ${process.versions.electron}, Chromium ${process.versions.chrome}`,
    icon: nativeImage.createFromPath(appPath('assets', 'icon.png')).resize({ width: ICON_SIZE }),
  });
}

function template(windows: Windows, folder: string): Item[] {
  const role = (name: Label & NonNullable<Item['role']>): Item => ({ role: name, label: t(`menu.${name}`) });
  const menu = (label: Label, submenu: Item[]): Item => ({ label: t(`menu.${label}`), submenu });
  const go = (label: Label, route: string, key: string): Item => ({
    label: t(`menu.${label}`),
    accelerator: key,
    // With four hands on one keyboard, a stray shortcut must not end the match.
    enabled: !windows.hasMatchInMain,
    click: () => windows.emit({ type: 'navigate', window: 'main', route }),
  });

  const about: Item = { label: t('menu.about'), click: () => showAbout(windows) };
  const settings = go('settings', '/settings', 'CmdOrCtrl+,');
  const begin = [
    go('quickMatch', '/play', 'CmdOrCtrl+G'),
    go('newCompetition', '/competitions/new', 'CmdOrCtrl+N'),
    go('import', '/import', 'CmdOrCtrl+O'),
    SEPARATOR,
    { label: t('menu.showFolder'), click: () => void shell.openPath(folder) },
  ];
  const edit = menu('edit', [
    role('undo'),
    role('redo'),
    SEPARATOR,
    role('cut'),
    role('copy'),
    role('paste'),
    role('selectAll'),
  ]);
  const view = menu('view', [
    go('home', '/', 'CmdOrCtrl+1'),
    go('competitions', '/competitions', 'CmdOrCtrl+2'),
    go('seasons', '/seasons', 'CmdOrCtrl+3'),
    go('players', '/players', 'CmdOrCtrl+4'),
    SEPARATOR,
    role('zoomIn'),
    role('zoomOut'),
    role('resetZoom'),
    role('togglefullscreen'),
  ]);
  const help = [
    go('learn', '/learn', 'F1'),
    { label: t('menu.showLog'), click: () => shell.showItemInFolder(logFile()) },
  ];

  if (process.platform !== 'darwin') {
    const quit: Item = { ...role('quit'), accelerator: 'Ctrl+Q' };
    return [menu('file', [...begin, settings, SEPARATOR, quit]), edit, view, menu('help', [...help, SEPARATOR, about])];
  }
  const hiding = [role('hide'), role('hideOthers'), role('unhide')];
  return [
    { label: app.name, submenu: [about, SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, role('quit')] },
    menu('file', [...begin, SEPARATOR, role('close')]),
    edit,
    view,
    { ...role('window'), submenu: [role('minimize'), role('zoom'), role('front')] },
    { ...role('help'), submenu: help },
  ];
}

export function showMenu(windows: Windows, folder: string): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(windows, folder)));
}
