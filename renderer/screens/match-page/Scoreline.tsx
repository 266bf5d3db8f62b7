import './match-page.css';
import type { CSSProperties, ReactNode } from 'react';
import { bySide, SIDES, type Side } from '../../../core/match/sides.ts';
import type { MatchPage } from '../../../core/stats/pages.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { PeopleLinks } from '../../ui/tables/links.tsx';

export function Scoreline({ page }: { page: MatchPage }): ReactNode {
  const { match, onIce } = page;
  const kits = { '--home-kit': match.teams.home.kit.base, '--away-kit': match.teams.away.kit.base } as CSSProperties;
  const team = (side: Side): ReactNode => {
    const level = onIce?.levels[side];
    return (
      <div className="scoreline-team" data-team-side={side}>
        <TeamBadge team={match.teams[side]} size={4.8} />
        <div>
          <Button
            look="link"
            className="scoreline-name"
            onClick={() => navigate({ screen: 'teamPage', teamId: match.teams[side].id })}
          >
            <span>{nameOf(match.teams[side])}</span>
          </Button>
          <div className={onIce ? 'muted shot-team' : 'muted'}>
            {level ? `${t('app.computer')} · ${t(`app.level.${level}`)}` : <PeopleLinks match={match} side={side} />}
          </div>
        </div>
      </div>
    );
  };
  return (
    <div className="panel scoreline" style={kits}>
      {team('home')}
      <div className="scoreline-score">
        <span className="headline">
          {match.score.home}–{match.score.away}
        </span>
        <span className="caption">{t(`stats.decidedIn.${match.decided}`)}</span>
      </div>
      {team('away')}
      {onIce && <Comparison page={page} />}
    </div>
  );
}

function Comparison({ page: { lines, onIce } }: { page: MatchPage }): ReactNode {
  const total = (count: 'blocks' | 'faceOffsWon', side: Side): number =>
    lines.reduce((sum, line) => sum + (line.side === side ? (line[count] ?? 0) : 0), 0);
  const totals = [
    // Shots that are the team's alone are in no player's line.
    {
      label: t('stats.match.shots'),
      ...bySide((side) => onIce?.shots.filter((shot) => shot.side === side).length ?? 0),
    },
    { label: t('stats.match.blocks'), ...bySide((side) => total('blocks', side)) },
    { label: t('stats.match.faceOffs'), ...bySide((side) => total('faceOffsWon', side)) },
  ];
  return (
    <ul className="scoreline-totals">
      {totals.map((total) => (
        <li key={total.label}>
          <b>{total.home}</b>
          <span className="caption">{total.label}</span>
          <b>{total.away}</b>
          <div className="scoreline-bar">
            {SIDES.map((side) => (
              <span key={side} data-team-side={side} style={{ flexGrow: total[side] }} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
