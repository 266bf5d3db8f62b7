import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { t } from '../../app/text.ts';

/** An ordinary game of a league or group goes by its tournament's name alone. */
export function occasionOf({ fixture }: MatchSheet): string {
  if (!fixture) return t('play.match.quick');
  const { tournamentName, stage } = fixture;
  return stage === 'group' ? tournamentName : `${tournamentName} · ${t(`app.stage.${stage}`)}`;
}
