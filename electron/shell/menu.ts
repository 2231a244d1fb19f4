import { app, dialog, type MenuItemConstructorOptions as Item, Menu, nativeImage, shell } from 'electron';
import { appPath } from '../paths.ts';
import type { ShellTexts } from './texts.ts';
import type { Windows } from './windows.ts';

interface MenuOptions {
  readonly texts: ShellTexts;
  readonly windows: Windows;
  readonly folder: string;
  readonly logFile: string;
}

type Label = keyof ShellTexts['menu'];

const SEPARATOR: Item = { type: 'separator' };
const ICON_SIZE = 96;

function showAbout({ texts, windows }: MenuOptions): void {
  void dialog.showMessageBox(windows.main, {
    title: texts.menu.about,
    message: `Tipp Club ${app.getVersion()}`,
    detail: `${texts.about}\n\nElectron ${process.versions.electron}, Chromium ${process.versions.chrome}`,
    icon: nativeImage.createFromPath(appPath('assets', 'icon.png')).resize({ width: ICON_SIZE }),
  });
}

function template(options: MenuOptions): Item[] {
  const { texts, windows, folder, logFile } = options;
  const labels = texts.menu;
  const role = (name: Label & NonNullable<Item['role']>): Item => ({ role: name, label: labels[name] });
  const menu = (label: Label, submenu: Item[]): Item => ({ label: labels[label], submenu });
  const go = (label: Label, route: string, key: string): Item => ({
    label: labels[label],
    accelerator: key,
    // With four hands on one keyboard, a stray shortcut must not end the match.
    enabled: !windows.hasMatchInMain,
    click: () => windows.emit({ type: 'navigate', window: 'main', route }),
  });

  const about: Item = { label: labels.about, click: () => showAbout(options) };
  const settings = go('settings', '/settings', 'CmdOrCtrl+,');
  const begin = [
    go('quickMatch', '/play', 'CmdOrCtrl+G'),
    go('newCompetition', '/competitions/new', 'CmdOrCtrl+N'),
    go('import', '/import', 'CmdOrCtrl+O'),
    SEPARATOR,
    { label: labels.showFolder, click: () => void shell.openPath(folder) },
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
  const help = [go('learn', '/learn', 'F1'), { label: labels.showLog, click: () => shell.showItemInFolder(logFile) }];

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

export function showMenu(options: MenuOptions): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(options)));
}
