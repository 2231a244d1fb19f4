import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import type { Answer } from '../../../core/api/contract.ts';
import { IPC_CHANNELS } from '../../../core/api/transport.ts';
import { refusal } from '../../../core/refusal.ts';
import type { Dispatch } from '../../dispatch.ts';
import { isAppUrl } from './app-url.ts';
import type { Windows } from './windows.ts';

export function answerCalls(dispatch: Dispatch, windows: Windows): void {
  // The frame is null once its page has navigated away, so it is read before anything is awaited.
  const isOwnPage = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    windows.owns(sender) && senderFrame?.parent === null && isAppUrl(senderFrame.url);

  ipcMain.handle(
    IPC_CHANNELS.call,
    async (event, name: unknown, input: unknown): Promise<Answer> =>
      isOwnPage(event) ? dispatch(String(name), input) : { ok: false, refusal: refusal('foreign-page').toData() },
  );
}
