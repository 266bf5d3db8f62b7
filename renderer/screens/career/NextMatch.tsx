import type { ComponentProps, ReactNode } from 'react';
import { type CareerView, squadToday } from '../../../core/career/career.ts';
import { TIRED_ENERGY } from '../../../core/career/fatigue.ts';
import { ROUNDS } from '../../../core/career/league.ts';
import { strengthOf } from '../../../core/career/players.ts';
import { clubsPlace, clubsSide, type Season } from '../../../core/career/season.ts';
import { stakesOf } from '../../../core/career/stakes.ts';
import { opponentOf } from '../../../core/match/sides.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { overall } from '../../../core/teams/squad.ts';
import type { Team } from '../../../core/teams/team.ts';
import { needSentence } from '../../../core/tournament/outlook/need-sentence.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import { api } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { attempt } from '../../ui/toast.ts';
import { Scouting } from '../match/Scouting.tsx';
import { RotateButton } from './SquadTab.tsx';
import { StyleDiagram } from './StyleDiagram.tsx';

interface NextMatchProps {
  career: CareerView;
  fixture: Fixture;
  rivals: Squad;
}

export function NextMatch({ career, fixture, rivals }: NextMatchProps): ReactNode {
  const side = clubsSide(fixture);
  const { team, style, level } = fixture[opponentOf(side)];
  const { C, LW, RW } = rivals.lineUp;
  const danger = [LW, RW].reduce((best, forward) => (overall(forward) > overall(best) ? forward : best), C);
  const tired = Object.values(career.squad.lineUp).filter(({ energy }) => energy <= TIRED_ENERGY).length;
  return (
    <Panel
      className="career-next"
      title={t('career.next.title')}
      actions={<span className="caption">{t('career.round', { round: fixture.round, rounds: ROUNDS })}</span>}
    >
      <div className="career-versus">
        <Contender team={fixture[side].team} squad={squadToday(career.squad)} />
        <span className="headline muted">{t('career.next.versus')}</span>
        <Contender team={team} squad={rivals} />
      </div>
      <AtStake season={career.season} />
      <div className="career-scouting">
        <StyleDiagram style={style} kit={team.kit} squad={rivals} />
        <div>
          <h3>
            {t(`career.style.${style}.name`)}{' '}
            <span className="badge">{t('career.next.level', { level: t(`app.level.${level}`) })}</span>
          </h3>
          <p className="muted">{t(`career.style.${style}.tip`)}</p>
          <p>{t('career.next.danger', { name: danger.name })}</p>
          <Scouting team={team} />
        </div>
      </div>
      <div className="row">
        <p className="career-fitness" data-tired={tired > 0}>
          {tired > 0 ? t('career.next.tired', { count: tired }) : t('career.next.fresh')}
        </p>
        <RotateButton career={career} />
        <PlayButton careerId={career.id} size="large" />
      </div>
    </Panel>
  );
}

function AtStake({ season }: { season: Season }): ReactNode {
  const stakes = stakesOf(season);
  if (!stakes?.mark && !stakes?.need) return null;
  const { prize, need } = stakes;
  return (
    <p className="career-stakes">
      <b>{t(`career.stakes.${prize}.at`)}.</b>{' '}
      {need ? needSentence(t, clubsPlace(season).table.rules, need) : t(`career.stakes.${prize}.won`)}
    </p>
  );
}

function Contender({ team, squad }: { team: Team; squad: Squad }): ReactNode {
  return (
    <div className="career-contender">
      <TeamBadge team={team} size={5.5} />
      <h3 className="headline">{nameOf(team)}</h3>
      <span className="muted">
        {t('career.next.strength', { strength: Math.round(strengthOf(Object.values(squad.lineUp))) })}
      </span>
    </div>
  );
}

export function PlayButton({
  careerId,
  size,
}: { careerId: number } & Pick<ComponentProps<typeof Button>, 'size'>): ReactNode {
  const play = async (): Promise<void> => navigate({ screen: 'match', sheet: await api.careerSheet({ careerId }) });
  return (
    <Button look="primary" size={size} icon="play" onClick={() => attempt(play)}>
      {t('career.next.play')}
    </Button>
  );
}
