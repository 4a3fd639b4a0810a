import { contextBridge, ipcRenderer } from 'electron';
import type { TvMessage } from '#shared/scene';

// Listening is all that the TV's page can do.
contextBridge.exposeInMainWorld('openrollTv', {
  listen(listener: (message: TvMessage) => void): void {
    ipcRenderer.on('scene', (_event, message: TvMessage) => listener(message));
  },
});
