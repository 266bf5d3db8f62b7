import { type ReactNode, useLayoutEffect, useRef } from 'react';

const SMALLEST_ZOOM = 0.4;
const HALVINGS = 6;

/** Shows all of its content, as large as the room allows, up to `most` times its own size. */
export function Fit({ most = 1.25, children }: { most?: number; children: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const fit = (): void => fitInto(element, most);
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    // An alphabet's typeface loads with the first name that needs it.
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  });
  return (
    <div className="tv-fit" ref={room}>
      <div>{children}</div>
    </div>
  );
}

function fitInto(room: HTMLElement, most: number): void {
  const { style } = room.firstElementChild as HTMLElement;
  const fitsAt = (zoom: number): boolean => {
    style.zoom = String(zoom);
    const boxes = [room, ...room.querySelectorAll('.whole-name')];
    return room.scrollHeight <= room.clientHeight && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
  };
  if (fitsAt(most)) return;
  let [fits, overflows] = [SMALLEST_ZOOM, most];
  for (let step = 0; step < HALVINGS; step++) {
    const zoom = (fits + overflows) / 2;
    if (fitsAt(zoom)) fits = zoom;
    else overflows = zoom;
  }
  fitsAt(fits);
}
