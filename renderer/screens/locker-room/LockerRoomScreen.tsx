import type { ReactNode } from 'react';
import { type LockerKit, REWARDS } from '../../../core/career/kits.ts';
import { useApi } from '../../app/api.ts';
import { language, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { UnlockCelebration } from './UnlockCelebration.tsx';
import './locker-room.css';

export default function LockerRoomScreen(): ReactNode {
  const query = useApi('lockerKits', undefined);
  const unlocked = query.data?.filter(({ unlockedAt }) => unlockedAt !== null).length;
  return (
    <Screen
      title={t('career.kits.title')}
      subtitle={query.data && t('career.kits.count', { unlocked, total: query.data.length })}
    >
      <p className="muted">{t('career.kits.rule')}</p>
      <Loaded query={query}>
        {(kits) => (
          <ul className="lockers">
            {kits.map((kit) => (
              <Locker key={kit.feat} {...kit} />
            ))}
          </ul>
        )}
      </Loaded>
      <UnlockCelebration />
    </Screen>
  );
}

function Locker({ feat, kit, progress, target, unlockedAt }: LockerKit): ReactNode {
  const name = t(`career.kits.feat.${feat}.name`);
  const isRecord = REWARDS[feat].counts === 'best' && target > 1;
  return (
    <li className="locker" data-locked={unlockedAt === null}>
      <div className="locker-stall">
        <Jersey kit={kit} size={6.2} />
        {unlockedAt === null && <Icon name="lock" />}
      </div>
      <h2>{name}</h2>
      <p className="muted">{t(`career.kits.feat.${feat}.task`)}</p>
      {unlockedAt === null ? (
        <div className="locker-state">
          <progress value={progress} max={target} aria-label={name} />
          <span className="visually-hidden">{t('career.kits.locked')}</span>
          {t(isRecord ? 'career.kits.best' : 'career.kits.progress', { progress, target })}
        </div>
      ) : (
        <div className="locker-state">
          <Icon name="check" />
          {t('career.kits.unlockedOn', {
            date: new Date(unlockedAt).toLocaleDateString(language, { dateStyle: 'medium' }),
          })}
        </div>
      )}
    </li>
  );
}
