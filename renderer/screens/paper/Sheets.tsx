import type { ReactNode } from 'react';
import { SIDES } from '../../../core/match/sides.ts';
import { originName, phaseName } from '../../../core/tournament/names.ts';
import type { Berth, Series } from '../../../core/tournament/phases/phase.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import type { GroupView, PhaseView, TournamentView } from '../../../core/tournament/view.ts';
import { nameOf, t } from '../../app/text.ts';
import { headingOf } from '../tournament/bracket/Bracket.tsx';
import { groupTitle } from '../tournament/phases.ts';
import { meetingsIn } from '../tournament/standings/meetings.ts';
import { Masthead } from './Masthead.tsx';

/** The most that a cross table with room for a pen takes on an upright page, and on its side. */
const [MOST_UPRIGHT, MOST_CROSSED] = [13, 20];

/** A page for each group and each bracket, with a box for every score that is still to come. */
export function Sheets({ view, phases }: { view: TournamentView; phases: readonly PhaseView[] }): ReactNode {
  return phases.flatMap((phase) => {
    const name = phaseName(t, phase.name);
    if (phase.bracket.length > 0)
      return (
        <article key={phase.id} className="paper-pages">
          <Masthead title={view.name} subtitle={name} />
          <SeriesSheet bracket={phase.bracket} />
        </article>
      );
    return phase.groups.map((group) => {
      const isCrossed = !phase.swiss && group.berths.length <= MOST_CROSSED;
      return (
        <article
          key={`${phase.id} ${group.name}`}
          className="paper-pages"
          data-wide={isCrossed && group.berths.length > MOST_UPRIGHT}
        >
          <Masthead title={view.name} subtitle={group.name ? `${name} · ${groupTitle(phase, group)}` : name} />
          {isCrossed && <CrossSheet group={group} />}
          <Rounds
            games={group.fixtures.filter((game) => game.phase === phase.id && !game.annulled)}
            isHall={view.venue === 'tables'}
          />
        </article>
      );
    });
  });
}

function berthName({ entrant, origin }: Berth): ReactNode {
  return entrant ? <strong>{nameOf(entrant.team)}</strong> : <small className="muted">{originName(t, origin)}</small>;
}

function CrossSheet({ group }: { group: GroupView }): ReactNode {
  const between = meetingsIn(group);
  const berths = [...group.berths.entries()];
  const totals = [t('desk.table.points.short'), t('desk.table.rank')];
  return (
    <table className="paper-cross">
      <thead>
        <tr>
          <td colSpan={2} />
          {[...berths.map(([index]) => index + 1), ...totals].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {berths.map(([row, berth]) => (
          <tr key={row}>
            <th scope="row">{row + 1}</th>
            <td>{berthName(berth)}</td>
            {berths.map(([column, { entrant }]) => (
              <td key={column} data-own={row === column}>
                {berth.entrant &&
                  entrant &&
                  between(berth.entrant, entrant).map(({ id, score }) => <div key={id}>{score}</div>)}
              </td>
            ))}
            {totals.map((total) => (
              <td key={total} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rounds({ games, isHall }: { games: readonly Fixture[]; isHall: boolean }): ReactNode {
  return (
    <div className="paper-rounds">
      {[...Map.groupBy(games, ({ round }) => round)].map(([round, ofRound]) => (
        <section key={round}>
          <h3>
            {t('desk.round', { round })} {isHall && <small className="muted">{t('desk.paper.turnAndTable')}</small>}
          </h3>
          {ofRound.map(({ id, turn, table, home, away, result }) => (
            <p key={id} className="paper-game">
              <span>{nameOf(home.team)}</span>
              <span className="paper-box">{result?.score.home}</span>
              <span className="paper-box">{result?.score.away}</span>
              <span>{nameOf(away.team)}</span>
              {isHall && <small className="muted">{turn && `${turn} / ${table}`}</small>}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

function SeriesSheet({ bracket }: { bracket: readonly Series[] }): ReactNode {
  const rounds = Map.groupBy(
    bracket.filter(({ bye }) => !bye),
    ({ stage, column }) => `${stage} ${column}`,
  );
  return (
    <div className="paper-rounds">
      {[...rounds].map(([key, round]) => {
        const stage = round[0]?.stage;
        return (
          <section key={key}>
            <h3>
              {(stage === 'winners' || stage === 'losers') && `${t(`desk.bracket.${stage}`)} · `}
              {headingOf(round)}
            </h3>
            {round.map((series) => (
              <div key={series.number} className="paper-series">
                <small className="muted">{series.number}</small>
                {SIDES.map((side) => (
                  <p key={side}>
                    <span>{berthName(series[side])}</span>
                    {Array.from({ length: series.bestOf }, (_, index) => index + 1).map((number) => {
                      const game = series.games.find(({ round }) => round === number);
                      return (
                        <span key={number} className="paper-box">
                          {game?.result?.score[game.home.team.id === series[side].entrant?.team.id ? 'home' : 'away']}
                        </span>
                      );
                    })}
                  </p>
                ))}
              </div>
            ))}
          </section>
        );
      })}
    </div>
  );
}
