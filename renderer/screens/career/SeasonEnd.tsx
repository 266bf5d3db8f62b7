import { type ReactNode, useEffect, useState } from 'react';
import type { CareerView } from '../../../core/career/career.ts';
import { DIVISIONS, divisionAfter, fateOf } from '../../../core/career/league.ts';
import { clubsPlace, type Season } from '../../../core/career/season.ts';
import { membersOf } from '../../../core/teams/squad.ts';
import { nameOf, t } from '../../app/text.ts';
import { Medal } from '../../art/Medal.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Trophy } from '../../art/Trophy.tsx';
import { sound } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Confetti } from '../locker-room/Confetti.tsx';
import { UnlockCelebration } from '../locker-room/UnlockCelebration.tsx';
import { DivisionTable, FATE_TONES } from './DivisionTable.tsx';
import { ProspectsDialog } from './ProspectsDialog.tsx';
import { gainText } from './SquadTab.tsx';
import './season-end.css';

const MEDALS = 3;
/** The tables whose fanfare has sounded, so that a look at another tab does not start it again. */
const saluted = new Set<number>();

export function SeasonEnd({ career }: { career: CareerView }): ReactNode {
  const [isScouting, setScouting] = useState(false);
  const { division, table, row } = clubsPlace(career.season);
  const { team } = row.entrant;
  const fate = fateOf(division, row.rank);
  const hasWon = row.rank === 1;
  const improved = membersOf(career.squad).reduce((best, member) => (member.growth > best.growth ? member : best));
  useEffect(() => {
    if (hasWon && !saluted.has(table.id)) sound.menu('champion');
    saluted.add(table.id);
  }, [hasWon, table.id]);
  const numbers = {
    place: row.rank,
    record: `${row.wins}–${row.draws}–${row.losses}`,
    goals: `${row.goalsFor}:${row.goalsAgainst}`,
    improved: `${improved.name} ${gainText(improved.growth)}`,
  };
  return (
    <>
      <section className="season-end" data-fate={fate}>
        {hasWon && <Confetti kit={team.kit} />}
        {fate === 'champion' && <Trophy size={11} />}
        {fate !== 'champion' &&
          (row.rank <= MEDALS ? <Medal place={row.rank} size={11} /> : <TeamBadge team={team} size={9} />)}
        <div className="season-end-story">
          <h2>{t(`career.end.fate.${fate}`)}</h2>
          <p>
            {t(`career.end.story.${fate}`, {
              club: team.name,
              division: t(`career.division.${divisionAfter(division, row.rank)}`),
            })}
          </p>
          <dl>
            {(['place', 'record', 'goals', 'improved'] as const).map((amount) => (
              <div key={amount}>
                <dt className="caption">{t(`career.end.${amount}`)}</dt>
                <dd className="headline">{numbers[amount]}</dd>
              </div>
            ))}
          </dl>
          <Button look="primary" size="large" icon="forward" onClick={() => setScouting(true)}>
            {t('career.end.toProspects')}
          </Button>
        </div>
      </section>
      <div className="career-home">
        <DivisionTable division={division} table={table} compact />
        <Moves season={career.season} />
      </div>
      <UnlockCelebration />
      {isScouting && <ProspectsDialog career={career} onClose={() => setScouting(false)} />}
    </>
  );
}

function Moves({ season }: { season: Season }): ReactNode {
  const moves = DIVISIONS.flatMap((division) =>
    season.divisions[division].standings.flatMap(({ entrant, rank }) => {
      const fate = fateOf(division, rank);
      return fate === 'stayed' ? [] : [{ team: entrant.team, fate, to: divisionAfter(division, rank) }];
    }),
  );
  return (
    <Panel title={t('career.end.around')}>
      <ul className="season-end-moves">
        {moves.map(({ team, fate, to }) => (
          <li key={team.id}>
            <TeamBadge team={team} size={2.2} />
            <b className="truncated">{nameOf(team)}</b>
            <span className="badge" data-tone={FATE_TONES[fate]}>
              {t(`career.end.move.${fate}`, { division: t(`career.division.${to}`) })}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
