import { type BrowserWindow, screen } from 'electron';
import { createWindow, loadPage } from './windows.ts';

/** Beside the desk on one display, the board starts as a window of this share of its width. */
const WINDOWED_SHARE = 0.7;

const boards = new Map<number, BrowserWindow>();

/** Fills another display where there is one. On the only one it leaves the desk in reach, until asked to fill it. */
export async function openBoard(desk: BrowserWindow, tournamentId: number): Promise<void> {
  const open = boards.get(tournamentId);
  if (open) return open.show();
  const own = screen.getDisplayMatching(desk.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
  const width = Math.round(own.workArea.width * WINDOWED_SHARE);
  const board = createWindow(other?.bounds ?? { width, height: Math.round((width * 9) / 16), useContentSize: true });
  if (other) board.setFullScreen(true);
  board.setMenuBarVisibility(false);
  boards.set(tournamentId, board);
  const close = (): void => board.destroy();
  desk.once('closed', close);
  board.once('closed', () => {
    boards.delete(tournamentId);
    desk.off('closed', close);
  });
  await loadPage(board, { screen: 'board', tournamentId });
}

export function closeBoard(window: BrowserWindow): void {
  if ([...boards.values()].includes(window)) window.close();
}
