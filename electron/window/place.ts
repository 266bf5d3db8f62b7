import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';

interface Place {
  /** The size is the page's, without the frame. */
  bounds: Pick<Rectangle, 'width' | 'height'> & Partial<Rectangle>;
  maximized?: boolean;
  fullScreen?: boolean;
}

const FIRST_PLACE: Place = { bounds: { width: 1280, height: 800 } };

/** Beside the profile, not in the database: it belongs to this machine's monitors, and is needed first. */
function placeFile(): string {
  return join(app.getPath('userData'), 'place.json');
}

export function lastPlace(): Place {
  try {
    const place = JSON.parse(readFileSync(placeFile(), 'utf8')) as Place & { bounds: Rectangle };
    const { x, y, width, height } = place.bounds;
    const { workArea: area } = screen.getDisplayMatching(place.bounds);
    const isInView = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y >= area.y;
    // Its monitor may be gone.
    return isInView
      ? place
      : { ...place, bounds: { width: Math.min(width, area.width), height: Math.min(height, area.height) } };
  } catch {
    return FIRST_PLACE;
  }
}

export function keepPlace(window: BrowserWindow, place: Place): void {
  if (place.maximized) window.maximize();
  if (place.fullScreen) window.setFullScreen(true);
  let { bounds } = place;
  const note = (): void => {
    if (!window.isNormal()) return;
    const { width, height } = window.getContentBounds();
    bounds = { ...window.getBounds(), width, height };
  };
  window.on('resize', note).on('move', note);
  window.on('close', () => {
    note();
    writeFileSync(
      placeFile(),
      JSON.stringify({ bounds, maximized: window.isMaximized(), fullScreen: window.isFullScreen() }),
    );
  });
}
