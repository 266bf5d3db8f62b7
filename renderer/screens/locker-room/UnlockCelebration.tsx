import { type ReactNode, useEffect, useState } from 'react';
import type { Feat, LockerKit } from '../../../core/career/kits.ts';
import { api, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { sound } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/toast.ts';
import { Confetti } from './Confetti.tsx';
import './celebration.css';

/** Shows each kit that is unlocked and not yet celebrated, one after another. */
export function UnlockCelebration(): ReactNode {
  const { data = [] } = useApi('unlockedKits', undefined);
  const [seen, setSeen] = useState<Feat[]>([]);
  const [shown, ...waiting] = data.filter(({ feat, celebrated }) => !celebrated && !seen.includes(feat));
  if (!shown) return null;
  const close = (): void => {
    setSeen([...seen, shown.feat]);
    void attempt(() => api.celebrateKit({ feat: shown.feat }));
  };
  return <Celebration key={shown.feat} unlock={shown} isLast={waiting.length === 0} onClose={close} />;
}

interface CelebrationProps {
  unlock: LockerKit;
  isLast: boolean;
  onClose: () => void;
}

function Celebration({ unlock: { feat, kit }, isLast, onClose }: CelebrationProps): ReactNode {
  useEffect(() => sound.menu('unlock'), []);
  return (
    <Dialog title={t('career.kits.unlocked')} onClose={onClose}>
      <div className="unlock">
        <Confetti kit={kit} />
        <div className="unlock-stage">
          <Jersey kit={kit} size={12} />
        </div>
        <h3 className="headline">{t(`career.kits.feat.${feat}.name`)}</h3>
        <p>{t(`career.kits.feat.${feat}.task`)}</p>
        <p className="muted">{t('career.kits.wear')}</p>
        <Button look="primary" size="large" onClick={onClose}>
          {t(isLast ? 'career.kits.great' : 'career.kits.next')}
        </Button>
      </div>
    </Dialog>
  );
}
