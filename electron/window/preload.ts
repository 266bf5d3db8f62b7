import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Notice } from '../../core/api.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  listen: (listener) => {
    ipcRenderer.on('notice', (_event, notice: Notice) => listener(notice));
  },
};

contextBridge.exposeInMainWorld('shaibu', bridge);
