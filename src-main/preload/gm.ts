import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { GmBridge } from '#shared/contract/index';

const bridge: GmBridge = {
  // Electron's own reply can overtake the events that the call caused, so the answer comes the way they do.
  call: (name, input) =>
    new Promise((resolve, reject) => {
      const id = crypto.randomUUID();
      ipcRenderer.once(`answer ${id}`, (_event, json: string) => resolve(json));
      ipcRenderer.invoke('call', name, input, id).catch(reject);
    }),
  listen: (listener) => void ipcRenderer.on('event', (_event, json: string) => listener(json)),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('openroll', bridge);
