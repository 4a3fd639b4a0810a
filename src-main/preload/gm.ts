import { contextBridge, ipcRenderer } from 'electron';
import type { GmBridge } from '#shared/contract/index';

const bridge: GmBridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  listen: (listener) => void ipcRenderer.on('event', (_event, json: string) => listener(json)),
};

contextBridge.exposeInMainWorld('openroll', bridge);
