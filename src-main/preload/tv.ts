import { contextBridge, ipcRenderer } from 'electron';

// Listening is all that the TV's page can do.
contextBridge.exposeInMainWorld('openrollTv', {
  listen(listener: (json: string) => void): void {
    ipcRenderer.on('frame', (_event, json: string) => listener(json));
  },
});
