import { type ReactNode, useState } from 'react';
import type { CareerView } from '../../../core/career/career.ts';
import { DIVISIONS, type Division } from '../../../core/career/league.ts';
import { clubsPlace } from '../../../core/career/season.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Choice, Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Stars } from '../stars/Stars.tsx';
import { Schedule } from '../tournament/schedule/Schedule.tsx';
import { useTournament } from '../tournament/use-tournament.ts';
import { DivisionTable } from './DivisionTable.tsx';

/** Any division in any season: its table, its games and its stars. */
export function LeagueTab({ career }: { career: CareerView }): ReactNode {
  const latest = career.season.number;
  const [season, setSeason] = useState(latest);
  const [chosen, setChosen] = useState<Division | null>(null);
  const query = useApi('careerSeason', { careerId: career.id, season }, { keepPrevious: true });
  const division = chosen ?? clubsPlace(query.data ?? career.season).division;
  const seasons = Array.from({ length: latest }, (_, back) => latest - back);
  return (
    <>
      <div className="row">
        <Select
          bare
          label={t('career.league.season')}
          options={seasons.map((value) => ({ value, label: t('career.season', { season: value }) }))}
          value={season}
          onChange={setSeason}
        />
        <Choice
          bare
          label={t('career.league.division')}
          options={DIVISIONS.map((value) => ({ value, label: t(`career.division.${value}`) }))}
          value={division}
          onChange={setChosen}
        />
      </div>
      <Loaded query={query}>
        {({ divisions }) => (
          <>
            <DivisionTable division={division} table={divisions[division]} />
            <Panel title={t('career.league.games')}>
              <Games tournamentId={divisions[division].id} />
            </Panel>
            <Stars tournamentId={divisions[division].id} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Games({ tournamentId }: { tournamentId: number }): ReactNode {
  const query = useTournament(tournamentId, { keepPrevious: true });
  return <Loaded query={query}>{(view) => <Schedule view={view} />}</Loaded>;
}
