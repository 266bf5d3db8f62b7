import type { MenuCommand } from '../../core/api.ts';
import { attempt, toast } from '../ui/toast.ts';
import { revert } from '../ui/UndoButtons.tsx';
import { api, onNotice } from './api.ts';
import { currentRoute, goHome, navigate } from './navigation.ts';
import { isDialogOpen } from './shortcuts.ts';
import { createSignal, type Signal } from './signal.ts';
import { t } from './text.ts';

export const isAskingToRestore: Signal<boolean> = createSignal(false);

async function backUp(): Promise<void> {
  const file = await attempt(api.backUp);
  if (file) toast(t('app.data.backedUp', { file }));
}

export function followMenu(): void {
  onNotice((notice) => notice.kind === 'menu' && obey(notice.command));
}

function obey(command: MenuCommand): void {
  const isEdit = command === 'undo' || command === 'redo';
  const isTyping = document.activeElement?.matches('textarea, input:is(:not([type]), [type="text"], [type="search"])');
  // In an empty field there is no typing to undo, and the user means the result that they have just entered.
  if (isEdit && isTyping && (isDialogOpen() || (document.activeElement as HTMLInputElement).value))
    document.execCommand(command);
  // A slip of the hand must not cost a match, or a result that is not saved yet.
  else if (currentRoute().screen === 'match') toast(t('app.menu.leaveMatchFirst'));
  else if (isDialogOpen()) return;
  else if (isEdit) void revert(command);
  else if (command === 'backUp') void backUp();
  else if (command === 'restore') isAskingToRestore.set(true);
  else if (command === 'home') goHome();
  else if (currentRoute().screen !== command) navigate({ screen: command });
}
