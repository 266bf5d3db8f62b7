import { type ReactNode, useState } from 'react';
import { SIDES } from '../../../../core/match/sides.ts';
import { phaseName } from '../../../../core/tournament/names.ts';
import { type Fixture, involves, isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { navigate } from '../../../app/navigation.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Select, Switch } from '../../../ui/Field.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { askingFirst } from '../results/OutdatedQuestion.tsx';
import { typeResult } from '../results/ResultDesk.tsx';
import { GameButtons } from './GameButtons.tsx';
import { roundsOf, Schedule } from './Schedule.tsx';
import { SetAside } from './SetAside.tsx';

/** About as many games are drawn at once, in whole rounds. */
const GAMES_AT_ONCE = 128;

export function ScheduleTab({ view }: { view: TournamentView }): ReactNode {
  const [teamId, setTeamId] = useState<number | null>(null);
  const [phaseId, setPhaseId] = useState<number | null>(null);
  const [isOpenOnly, setOpenOnly] = useState(false);
  const [chosenPage, setPage] = useState<number | null>(null);
  const [isAdding, setAdding] = useState(false);
  const [next] = view.next;
  const entrant = view.entrants.find(({ team }) => team.id === teamId);
  const isWanted = (game: Fixture): boolean =>
    (!entrant || involves(game, entrant)) && (!isOpenOnly || isOpen(game)) && (!phaseId || game.phase === phaseId);
  const pages = pagesOf(view, isWanted);
  const page = pages[chosenPage ?? pages.findIndex(({ games }) => games.some(isOpen))] ?? pages.at(-1);
  const shown = new Set(page?.games);
  return (
    <>
      <div className="row">
        <Select
          bare
          label={t('desk.table.team')}
          options={[
            { value: null, label: t(view.venue === 'tables' ? 'desk.schedule.everyone' : 'desk.schedule.allTeams') },
            ...teamOptions(view),
          ]}
          value={teamId}
          onChange={setTeamId}
        />
        {view.phases.length > 2 && (
          <Select
            bare
            label={t('desk.plan.phase')}
            options={[
              { value: null, label: t('desk.schedule.allPhases') },
              ...view.phases.map(({ id, name }) => ({ value: id, label: phaseName(t, name) })),
            ]}
            value={phaseId}
            onChange={setPhaseId}
          />
        )}
        {pages.length > 1 && (
          <Select
            bare
            label={t('desk.schedule.rounds')}
            options={pages.map(({ titles }, value) => ({
              value,
              label: [...new Set([titles[0], titles.at(-1)])].join(' – '),
            }))}
            value={page ? pages.indexOf(page) : 0}
            onChange={setPage}
          />
        )}
        <Switch label={t('desk.schedule.openOnly')} checked={isOpenOnly} onChange={setOpenOnly} />
        <div className="row desk-far">
          {next && (
            <Button size="small" icon="keyboard" aria-keyshortcuts="R" onClick={() => typeResult(next)}>
              {t('desk.schedule.typeResults')} <kbd>R</kbd>
            </Button>
          )}
          {view.phases.some(({ kind }) => kind === 'groups') && (
            <Button size="small" icon="plus" onClick={() => setAdding(true)}>
              {t('desk.schedule.addGame')}
            </Button>
          )}
          <Button
            size="small"
            icon="import"
            onClick={() => navigate({ screen: 'import', kind: 'results', tournamentId: view.id })}
          >
            {t('desk.list.import')}
          </Button>
          <ExportButton table={{ what: 'games', tournamentId: view.id }} />
        </div>
      </div>
      {!page && <p className="muted">{t('desk.schedule.nothing')}</p>}
      <div className="desk-games">
        <Schedule
          view={view}
          only={(game) => shown.has(game)}
          buttons={(game) => <GameButtons view={view} game={game} />}
        />
      </div>
      <SetAside view={view} />
      {isAdding && <AddGame view={view} onClose={() => setAdding(false)} />}
    </>
  );
}

function AddGame({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const options = teamOptions(view);
  const [teams, setTeams] = useState({ home: options[0]?.value ?? 0, away: options[1]?.value ?? 0 });
  const add = (): unknown => askingFirst((agreed) => api.addGame({ tournamentId: view.id, teams, agreed }));
  return (
    <FormDialog title={t('desk.schedule.addGame')} onSubmit={add} onClose={onClose}>
      <p className="muted">{t('desk.schedule.addGameHint')}</p>
      {SIDES.map((side) => (
        <Select
          key={side}
          label={t(`app.side.${side}`)}
          options={options}
          value={teams[side]}
          onChange={(teamId) => setTeams({ ...teams, [side]: teamId })}
        />
      ))}
    </FormDialog>
  );
}

function teamOptions({ entrants }: TournamentView): { value: number; label: string }[] {
  return entrants.map(({ team }) => ({ value: team.id, label: nameOf(team) }));
}

function pagesOf(view: TournamentView, isWanted: (game: Fixture) => boolean): { titles: string[]; games: Fixture[] }[] {
  const pages: { titles: string[]; games: Fixture[] }[] = [];
  for (const [title, all] of roundsOf(view)) {
    const games = all.filter(isWanted);
    const page = pages.at(-1);
    if (games.length === 0) continue;
    if (page && page.games.length < GAMES_AT_ONCE) {
      page.titles.push(title);
      page.games.push(...games);
    } else pages.push({ titles: [title], games });
  }
  return pages;
}
