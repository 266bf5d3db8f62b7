import type { ReactNode } from 'react';
import { SIDES, type Side } from '../../../../core/match/sides.ts';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { originName } from '../../../../core/tournament/names.ts';
import type { Series } from '../../../../core/tournament/phases/phase.ts';
import { isPlayed, type PlayedFixture } from '../../../../core/tournament/tournament.ts';
import { t } from '../../../app/text.ts';
import { EntrantName } from '../entrants/EntrantName.tsx';

export function SeriesCard({ series, numbered }: { series: Series; numbered?: boolean }): ReactNode {
  const played = series.games.filter(isPlayed);
  const goalsOf = (game: PlayedFixture, side: Side): number =>
    game.result.score[game.home.team.id === series[side].entrant?.team.id ? 'home' : 'away'];
  const [single] = series.bestOf === 1 ? played : [];
  const note = single
    ? endingOf(t, single.result)
    : played
        .map((game) => `${goalsOf(game, 'home')}–${goalsOf(game, 'away')} ${endingOf(t, game.result, 'mark')}`.trim())
        .join(' · ');
  const placed = SIDES.filter((side) => series[side].origin.from !== 'bye');
  if (placed.length === 0) return null;
  return (
    <div className="bracket-series" data-stage={series.stage} data-bye={series.bye}>
      {numbered && <small className="bracket-number muted">{series.number}</small>}
      <div>
        {placed.map((side) => {
          const { entrant, origin, rank } = series[side];
          const hasWon = series.over && !series.bye ? series.winner?.team.id === entrant?.team.id : undefined;
          return (
            <div key={side} className="bracket-berth" data-won={hasWon}>
              <small className="muted">
                {origin.from === 'place' && origin.group && entrant ? `${origin.number}${origin.group}` : rank}
              </small>
              {entrant ? (
                <EntrantName entrant={entrant} size={1.4} />
              ) : (
                <small className="muted">{originName(t, origin)}</small>
              )}
              {series.bye ? (
                <small className="muted">{t('plan.origin.bye')}</small>
              ) : (
                <span className="headline">
                  {single ? goalsOf(single, side) : played.length > 0 && series.wins[side]}
                </span>
              )}
            </div>
          );
        })}
        {note && <small className="bracket-games muted">{note}</small>}
      </div>
    </div>
  );
}
