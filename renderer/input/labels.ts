import { createSignal, useSignal } from '../app/signal.ts';
import { t } from '../app/text.ts';

declare global {
  interface Navigator {
    keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Backspace: '⌫',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num −',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

/** In the order of the standard gamepad layout. */
const BUTTON_LABELS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', '▲', '▼', '◀', '▶'];

const layout = createSignal<ReadonlyMap<string, string>>(new Map());

function readLayout(): void {
  void navigator.keyboard.getLayoutMap().then(layout.set);
}

readLayout();
// The page hears nothing of a change of layout, which is most often made in another window.
window.addEventListener('focus', readLayout);

/** Gives what is printed on a key in the layout in use: `KeyW` is Z in France. */
export function useKeyLabel(): (code: string) => string {
  const printed = useSignal(layout);
  return (code) => {
    if (code === 'Space') return t('play.controls.space');
    const letter = printed.get(code);
    // The capital of ß is two letters.
    if (letter) return letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;
    return (
      SYMBOLS[code] ??
      code
        .replace(/^(Key|Digit)/, '')
        .replace('Numpad', 'Num ')
        .replace(/(.+)Left$/, '◂ $1')
        .replace(/(.+)Right$/, '$1 ▸')
    );
  };
}

export function buttonLabel(button: number): string {
  return BUTTON_LABELS[button] ?? String(button + 1);
}
