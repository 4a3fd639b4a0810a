import { contextBridge, ipcRenderer } from 'electron';
import type { GmBridge, GmEvent } from '#shared/contract/index';

const bridge: GmBridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  listen: (listener) => void ipcRenderer.on('event', (_event, payload: GmEvent) => listener(payload)),
};

contextBridge.exposeInMainWorld('openroll', bridge);
