import type { ReactNode } from 'react';
import { rivalOf } from '../../../core/combinations/rivals.ts';
import type { Team } from '../../../core/teams/team.ts';
import { t } from '../../app/text.ts';

/** What to expect of a team that the computer plays, and where to hurt it. */
export function Scouting({ team }: { team: Team }): ReactNode {
  const { repertoire, weakness } = rivalOf(team);
  const names = repertoire.map((name) => t(`combinations.name.${name}`)).join(', ');
  return (
    <p>
      <span className="caption">{t('combinations.scouting.title')}</span>
      <br />
      {t('combinations.scouting.plays', { names })} {t(`combinations.scouting.weakness.${weakness}`)}
    </p>
  );
}
