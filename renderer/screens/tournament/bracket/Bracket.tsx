import './bracket.css';
import type { ReactNode } from 'react';
import { SIDES, type Side } from '../../../../core/match/sides.ts';
import type { Origin, Series } from '../../../../core/tournament/bracket.ts';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { isPlayed, type Played } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { EntrantName } from '../entrants/EntrantName.tsx';

const COLUMNS = ['quarterfinal', 'semifinal', 'final'] as const;

export function Bracket({ view: { bracket } }: { view: Pick<TournamentView, 'bracket'> }): ReactNode {
  const bronze = bracket.find((series) => series.stage === 'bronze');
  return (
    <div className="bracket">
      {COLUMNS.map((stage) => {
        const ofStage = bracket.filter((series) => series.stage === stage);
        const games = ofStage[0]?.bestOf;
        if (games === undefined) return null;
        return (
          <section key={stage} className="bracket-stage" aria-label={t(`desk.stages.${stage}`)}>
            <h3 className="caption">
              {t(`desk.stages.${stage}`)}
              {games > 1 && ` · ${t('desk.bestOf', { games })}`}
            </h3>
            {ofStage.map((series) => (
              <div key={series.number} className="bracket-branch">
                <SeriesCard series={series} />
              </div>
            ))}
          </section>
        );
      })}
      {bronze && (
        <section className="bracket-bronze" aria-label={t('desk.stages.bronze')}>
          <h3 className="caption">{t('desk.stages.bronze')}</h3>
          <SeriesCard series={bronze} />
        </section>
      )}
    </div>
  );
}

function SeriesCard({ series }: { series: Series }): ReactNode {
  const played = series.games.filter(isPlayed);
  const goalsOf = (game: Played, side: Side): number =>
    game.result.score[game.home.team.id === series[side].entrant?.team.id ? 'home' : 'away'];
  const [single] = series.bestOf === 1 ? played : [];
  const note = single
    ? endingOf(t, single.result)
    : played
        .map((game) => `${goalsOf(game, 'home')}–${goalsOf(game, 'away')} ${endingOf(t, game.result, 'mark')}`.trim())
        .join(' · ');
  return (
    <div className="bracket-series" data-stage={series.stage}>
      {SIDES.map((side) => {
        const { entrant, origin, rank } = series[side];
        const hasWon = series.winner ? series.winner.team.id === entrant?.team.id : undefined;
        return (
          <div key={side} className="bracket-seat" data-won={hasWon}>
            <small className="muted">{rank}</small>
            {entrant ? <EntrantName entrant={entrant} /> : <small className="muted">{originOf(origin)}</small>}
            <span className="figure">{single ? goalsOf(single, side) : played.length > 0 && series.wins[side]}</span>
          </div>
        );
      })}
      {note && <small className="bracket-games muted">{note}</small>}
    </div>
  );
}

function originOf(origin: Origin): string {
  const { number } = origin;
  if (origin.from !== 'winner') return t(`desk.origin.${origin.from}`, { number });
  return t(`desk.origin.winner.${origin.stage === 'quarterfinal' ? 'quarterfinal' : 'semifinal'}`, { number });
}
