import './up-next.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Side } from '../../../../core/match/sides.ts';
import { type Fixture, hasPerson } from '../../../../core/tournament/tournament.ts';
import { awaitsPerson, type TournamentView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { TeamBadge } from '../../../art/TeamBadge.tsx';
import { KeysOf } from '../../../input/KeysOf.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { FinishTime } from '../../hall/FinishTime.tsx';
import { personOf } from '../entrants/EntrantName.tsx';
import { seriesOf, whereIs } from '../phases.ts';
import { playGame, simulate, useIsSimulating } from '../play/actions.ts';
import { SimulateAll } from '../play/SimulateAll.tsx';
import { typeResult } from '../results/ResultDesk.tsx';
import { useIdleFocus } from './idle-focus.ts';

export function UpNext({ view, game }: { view: TournamentView; game: Fixture }): ReactNode {
  const isBusy = useIsSimulating(view.id);
  const isForPeople = hasPerson(game);
  const canSkipAhead = !isForPeople && awaitsPerson(view);
  const buttons = useIdleFocus<HTMLDivElement>(isBusy ? null : 'button');
  const colours = { '--home': game.home.team.kit.base, '--away': game.away.team.kit.base } as CSSProperties;
  return (
    <section className="panel up-next" style={colours} aria-label={t('desk.next.title')}>
      <div className="panel-header">
        <h2>{t('desk.next.title')}</h2>
        {awaitsPerson(view) && <FinishTime phases={view.phases} tables={1} entrants={view.entrants} />}
        <span className="badge" data-tone={game.stage === 'final' ? 'gold' : 'ice'}>
          {whereIs(game, view)}
        </span>
      </div>
      <div className="up-next-pair">
        <Corner game={game} side="home" />
        <span className="up-next-versus headline">{seriesScoreOf(view, game) ?? t('desk.next.versus')}</span>
        <Corner game={game} side="away" />
      </div>
      <div className="row up-next-buttons" ref={buttons}>
        {canSkipAhead && (
          <Button look="primary" icon="fastForward" disabled={isBusy} onClick={() => simulate(view.id, 'untilPerson')}>
            {t('desk.next.untilPerson')}
          </Button>
        )}
        <Button
          look={canSkipAhead ? 'plain' : 'primary'}
          icon={isForPeople ? 'play' : 'watch'}
          disabled={isBusy}
          onClick={() => playGame(game)}
        >
          {t(isForPeople ? 'desk.next.play' : 'desk.next.watch')}
        </Button>
        {!canSkipAhead && (
          <Button icon="computer" disabled={isBusy} onClick={() => simulate(view.id, game.id)}>
            {t('desk.next.simulate')}
          </Button>
        )}
        <Button icon="edit" aria-keyshortcuts="R" onClick={() => typeResult(game)}>
          {t('desk.next.type')}
        </Button>
        <SimulateAll view={view} />
      </div>
    </section>
  );
}

function Corner({ game, side }: { game: Fixture; side: Side }): ReactNode {
  const entrant = game[side];
  const { team, person, level } = entrant;
  return (
    <div className="up-next-corner">
      <TeamBadge team={team} size={4.6} />
      <strong className="up-next-team headline whole-name">{nameOf(team)}</strong>
      {person === null && (
        <span className="up-next-hands muted">
          <Icon name="computer" /> {t('app.computer')} · {t(`app.level.${level}`)}
        </span>
      )}
      {personOf(entrant) && (
        <span className="up-next-hands up-next-person">
          <Icon name="person" /> <span className="whole-name">{person}</span>
        </span>
      )}
      <KeysOf seating={game} side={side} />
    </div>
  );
}

/** The wins so far, once a series is under way. */
function seriesScoreOf(view: TournamentView, game: Fixture): string | undefined {
  const series = seriesOf(view, game);
  if (!series || series.wins.home + series.wins.away === 0) return undefined;
  const wins = [series.wins.home, series.wins.away];
  return (series.home.entrant?.team.id === game.home.team.id ? wins : wins.toReversed()).join('–');
}
