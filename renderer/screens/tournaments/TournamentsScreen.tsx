import './tournaments.css';
import type { ReactNode } from 'react';
import { say } from '../../../core/text/translate.ts';
import { SHELVES, type Shelf } from '../../../core/tournament/shelf.ts';
import type { TournamentSummary } from '../../../core/tournament/view.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Trophy } from '../../art/Trophy.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { askedFor, Pager, usePage } from '../../ui/tables/Pager.tsx';
import { attempt, toast } from '../../ui/toast.ts';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { dayText } from '../history/when.ts';
import { SeasonShelf } from '../season/SeasonShelf.tsx';
import { EntrantName } from '../tournament/entrants/EntrantName.tsx';
import { formatOf } from '../tournament/format.ts';
import { Manage } from '../tournament/Manage.tsx';
import { startSixTeams } from './start.ts';

const CARDS_A_STEP = 3;

async function openFile(): Promise<void> {
  const opened = await attempt(api.openTournament);
  if (!opened) return;
  toast(say(t, opened.told));
  navigate({ screen: 'tournament', tournamentId: opened.tournamentId });
}

export default function TournamentsScreen(): ReactNode {
  const actions = (
    <>
      <Button icon="person" onClick={() => navigate({ screen: 'club' })}>
        {t('club.members.title')}
      </Button>
      <Button onClick={openFile}>{t('sharing.file.open')}</Button>
      <Button icon="import" onClick={() => navigate({ screen: 'import', kind: 'results' })}>
        {t('desk.list.import')}
      </Button>
      <Button look="primary" icon="plus" onClick={() => navigate({ screen: 'newTournament' })}>
        {t('desk.new.title')}
      </Button>
    </>
  );
  return (
    <Screen title={t('desk.list.title')} undoable actions={actions}>
      <SeasonShelf />
      <Loaded query={useApi('shelfCounts', undefined)}>
        {(counts) => {
          const shelves = SHELVES.filter((shelf) => counts[shelf] > 0);
          if (shelves.length === 0)
            return (
              <Empty icon="trophy" title={t('desk.list.empty')} text={t('desk.list.emptyHint')}>
                <Button icon="play" size="large" onClick={startSixTeams}>
                  {t('desk.list.startSix')}
                </Button>
              </Empty>
            );
          return shelves.map((shelf) => <ShelfOfCards key={shelf} shelf={shelf} count={counts[shelf]} />);
        }}
      </Loaded>
    </Screen>
  );
}

function ShelfOfCards({ shelf, count }: { shelf: Shelf; count: number }): ReactNode {
  const title = t(`desk.list.${shelf}`);
  const page = usePage(`${shelf} tournaments`, null, count);
  return (
    <section className="stack" aria-label={title}>
      <h2 className="muted">{title}</h2>
      <Loaded query={useApi('shelf', { shelf, page: askedFor(page) }, { keepPrevious: true })}>
        {(tournaments) => (
          <>
            <ul className="tournament-cards">
              <Unfolding each={CARDS_A_STEP}>
                {tournaments.map((tournament) => (
                  <Card key={tournament.id} tournament={tournament} />
                ))}
              </Unfolding>
            </ul>
            <Pager page={page} table={title} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Card({ tournament }: { tournament: TournamentSummary }): ReactNode {
  const { id, name, createdAt, played, games, champion, leader } = tournament;
  const front = champion ?? leader;
  const progress = t('desk.list.progress', { played, games });
  return (
    <li className="panel tournament-card">
      <div className="tournament-card-title">
        <Button look="link" onClick={() => navigate({ screen: 'tournament', tournamentId: id })}>
          <span className="headline truncated">{name}</span>
        </Button>
        <Manage tournament={tournament} />
      </div>
      <small className="muted">{formatOf(tournament)}</small>
      <div className="tournament-card-front">
        {champion && <Trophy size={2.2} />}
        <span className="caption">
          {t(
            champion
              ? 'desk.podium.gold'
              : leader
                ? 'desk.list.leader'
                : played > 0
                  ? 'desk.list.open'
                  : 'desk.list.notBegun',
          )}
        </span>
        {front && <EntrantName entrant={front} />}
      </div>
      <progress aria-label={progress} value={played} max={games} />
      <small className="tournament-card-title muted">
        <span>{progress}</span>
        <span>{dayText(createdAt)}</span>
      </small>
    </li>
  );
}
