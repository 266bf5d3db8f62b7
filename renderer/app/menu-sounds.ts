import type { Settings } from '../../core/settings.ts';
import type { Sound } from '../sound/sound.ts';
import { isPlaying } from './focus.ts';

/** Loaded after the menu is up. */
const loadSound = async (): Promise<Sound> => (await import('../sound/sound.ts')).sound;

export async function applyVolume({ volume, muted }: Pick<Settings, 'volume' | 'muted'>): Promise<void> {
  const sound = await loadSound();
  sound.setVolume(volume);
  sound.setMuted(muted);
  requestIdleCallback(sound.getReady);
}

export function soundMenus(): void {
  const play = async (name: Parameters<Sound['menu']>[0]): Promise<void> => {
    if (!isPlaying()) (await loadSound()).menu(name);
  };
  const onClick = ({ target }: Event): void => {
    const control = (target as Element).closest('button, input[type="radio"], input[type="checkbox"], [role="tab"]');
    if (control) void play(control.matches('.screen-header > .button') ? 'back' : 'select');
  };
  // On the way down, while the control is still on the page.
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('focusin', ({ target, relatedTarget }) => {
    if (relatedTarget && (target as Element).matches('button:focus-visible, [data-gamepad] button')) void play('move');
  });
}
