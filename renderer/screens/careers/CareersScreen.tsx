import { type ReactNode, useState } from 'react';
import type { CareerSummary } from '../../../core/career/career.ts';
import { CLUBS_PER_DIVISION } from '../../../core/career/league.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { language, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Titles } from '../career/Titles.tsx';
import { FoundingDialog } from './FoundingDialog.tsx';
import { Invitation } from './Invitation.tsx';
import './careers.css';

export default function CareersScreen(): ReactNode {
  const query = useApi('careers', undefined);
  const [isFounding, setFounding] = useState(false);
  const isFirst = !query.data?.length;
  const found = (
    <Button look={isFirst ? 'primary' : 'plain'} icon="plus" onClick={() => setFounding(true)}>
      {t('career.list.found')}
    </Button>
  );
  return (
    <Screen title={t('career.list.title')} actions={!isFirst && found}>
      <Loaded query={query}>
        {(careers) =>
          isFirst ? (
            <Invitation>{found}</Invitation>
          ) : (
            <ul className="stack">
              {careers.map((career, index) => (
                <SavedCareer key={career.id} career={career} isLatest={index === 0} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isFounding && <FoundingDialog onClose={() => setFounding(false)} />}
    </Screen>
  );
}

function SavedCareer({ career, isLatest }: { career: CareerSummary; isLatest: boolean }): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const { id: careerId, season, division, row, titles, playedAt } = career;
  const { team, person } = row.entrant;
  const club = team.name;
  const date = new Date(playedAt).toLocaleDateString(language, { dateStyle: 'long' });
  return (
    <li className="panel careers-card" style={{ borderLeftColor: team.kit.base }}>
      <TeamBadge team={team} size={4.5} />
      <div className="careers-about">
        <h2 className="truncated">{club}</h2>
        <p>
          {t('career.seasonIn', { season, division: t(`career.division.${division}`) })}
          {row.played > 0 && ` · ${t('career.place', { rank: row.rank, clubs: CLUBS_PER_DIVISION })}`}
        </p>
        <p className="muted truncated">
          {person} · {t('career.list.lastPlayed', { date })}
        </p>
      </div>
      <Titles count={titles} />
      <Button
        look={isLatest ? 'primary' : 'plain'}
        icon="play"
        aria-label={t('career.list.continueWith', { club })}
        onClick={() => navigate({ screen: 'career', careerId })}
      >
        <span>{t('career.list.continue')}</span>
      </Button>
      <Button
        look="quiet"
        icon="trash"
        aria-label={t('career.list.deleteOf', { club })}
        onClick={() => setDeleting(true)}
      />
      {isDeleting && (
        <FormDialog
          danger
          title={t('career.list.delete')}
          submitLabel={t('career.list.delete')}
          onSubmit={() => api.deleteCareer({ careerId })}
          onClose={() => setDeleting(false)}
        >
          <p>{t('career.list.deleteText', { club })}</p>
        </FormDialog>
      )}
    </li>
  );
}
