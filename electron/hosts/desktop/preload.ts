import { contextBridge, type IpcRendererEvent, ipcRenderer } from 'electron';
import type { HostEvent } from '../../../core/api/events.ts';
import { BRIDGE_NAME, IPC_CHANNELS, type Transport } from '../../../core/api/transport.ts';

const bridge: Transport = {
  call: (name, input) => ipcRenderer.invoke(IPC_CHANNELS.call, name, input),
  subscribe(listener) {
    // The page must never see Electron's event, which leads back to `ipcRenderer`.
    const forward = (_: IpcRendererEvent, event: HostEvent): void => listener(event);
    ipcRenderer.on(IPC_CHANNELS.event, forward);
    return () => void ipcRenderer.removeListener(IPC_CHANNELS.event, forward);
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
