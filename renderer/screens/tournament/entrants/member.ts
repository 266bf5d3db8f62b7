import type { RatedMember } from '../../../../core/hall/members.ts';
import { t } from '../../../app/text.ts';

/** `Kursk · #12 · Elo 1540` */
export function aboutMember({
  club,
  ranking,
  elo,
}: Partial<Pick<RatedMember, 'club' | 'ranking' | 'elo'>> = {}): string {
  return [club, ranking && `#${ranking}`, elo && t('desk.evening.elo', { elo: Math.round(elo) })]
    .filter(Boolean)
    .join(' · ');
}
