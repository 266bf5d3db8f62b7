import { dirname, join } from 'node:path';
import { app, dialog, type FileFilter } from 'electron';
import { z } from 'zod';
import { storedValue, storeValue } from '../../db/settings.ts';
import type { Host } from './handler.ts';

// Every path that the window's calls read or write comes from these dialogs, never from the page.

export async function chooseFileToOpen(host: Host, filters: FileFilter[]): Promise<string | null> {
  const choice = await dialog.showOpenDialog(host.window, {
    defaultPath: lastFolder(host),
    filters,
    properties: ['openFile'],
  });
  return remembered(host, choice.canceled ? undefined : choice.filePaths[0]);
}

export async function chooseFileToSave(host: Host, name: string, filters: FileFilter[]): Promise<string | null> {
  const defaultPath = join(lastFolder(host), name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'));
  const choice = await dialog.showSaveDialog(host.window, {
    defaultPath,
    filters,
    properties: ['showOverwriteConfirmation'],
  });
  return remembered(host, choice.canceled ? undefined : choice.filePath);
}

function lastFolder({ db }: Host): string {
  return storedValue(db, 'lastFolder', z.string()) ?? app.getPath('documents');
}

function remembered({ db }: Host, file: string | undefined): string | null {
  if (!file) return null;
  try {
    storeValue(db, 'lastFolder', dirname(file));
  } catch {
    // A full disk must not stand in the way of saving to another one.
  }
  return file;
}
