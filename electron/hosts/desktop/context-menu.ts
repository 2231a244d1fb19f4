import { type BrowserWindow, Menu } from 'electron';
import { t } from './texts.ts';

/** Electron has no menu for the right mouse button of its own. */
export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, editFlags }) => {
    const { canCut, canCopy, canPaste, canSelectAll } = editFlags;
    const enabled = { cut: canCut, copy: canCopy, paste: canPaste, selectAll: canSelectAll };
    if (!isEditable && !canCopy) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    const items = roles.map((role) => ({ role, label: t(`menu.${role}`), enabled: enabled[role] }));
    Menu.buildFromTemplate(items).popup({ window });
  });
}
