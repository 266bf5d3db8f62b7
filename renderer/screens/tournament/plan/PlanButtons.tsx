import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Plan } from '../../../../core/tournament/plan/plan.ts';
import { api } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { attempt, toast } from '../../../ui/toast.ts';
import { PlanDialog } from './PlanDialog.tsx';

interface PlanButtonsProps extends Omit<ComponentProps<typeof PlanDialog>, 'onClose'> {
  /** Of the tournament, for the file. */
  name: string;
}

/** Edit, open and save. A plan from a file is shown in the editor before it is taken. */
export function PlanButtons({ name, plan, ...dialog }: PlanButtonsProps): ReactNode {
  const [edited, setEdited] = useState<Plan | null>(null);
  const save = async (): Promise<void> => {
    if (await api.savePlanFile({ name, plan })) toast(t('desk.plan.saved'));
  };
  return (
    <>
      <Button size="small" icon="edit" onClick={() => setEdited(plan)}>
        {t('desk.plan.edit')}
      </Button>
      <Button size="small" icon="import" onClick={() => attempt(async () => setEdited(await api.openPlanFile()))}>
        {t('desk.plan.open')}
      </Button>
      <Button size="small" icon="export" onClick={() => attempt(save)}>
        {t('desk.plan.save')}
      </Button>
      {edited && <PlanDialog {...dialog} plan={edited} onClose={() => setEdited(null)} />}
    </>
  );
}
