import type { Saved } from '../../../core/api/sharing.ts';
import { t } from '../../app/text.ts';
import { attempt, toast } from '../../ui/toast.ts';

/** Says where the file went, or why it did not. */
export function announceSaved(save: () => Promise<Saved>): void {
  void attempt(async () => {
    const file = await save();
    if (file) toast(t('sharing.saved', { file }));
  });
}
