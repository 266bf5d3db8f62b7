import { dirname, join } from 'node:path';
import type { FileFilter } from 'electron';
import { z } from 'zod';
import { storedValue, storeValue } from '../../db/settings.ts';
import type { Host } from './handler.ts';

export type { FileFilter };

// Every path that the window's calls read or write comes from these dialogs, never from the page.

export async function chooseFileToOpen(host: Host, filters: FileFilter[]): Promise<string | null> {
  return remembered(host, await host.desktop.askFileToOpen(await lastFolder(host), filters));
}

export async function chooseFileToSave(host: Host, name: string, filters: FileFilter[]): Promise<string | null> {
  const defaultPath = join(await lastFolder(host), name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'));
  return remembered(host, await host.desktop.askFileToSave(defaultPath, filters));
}

async function lastFolder({ db, desktop }: Host): Promise<string> {
  return storedValue(db, 'lastFolder', z.string()) ?? desktop.documentsFolder();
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
