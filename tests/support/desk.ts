import { stateOf } from '../../core/tournament/state.ts';
import { isOpen } from '../../core/tournament/tournament.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { drawRound } from '../../electron/services/desk/plans.ts';
import { enterResult } from '../../electron/services/desk/results.ts';
import { createTournament, tournamentView } from '../../electron/services/desk/tournaments.ts';
import { freshDb } from './store.ts';

/** A tournament of teams called A, B, C…, seeded in that order, with an organiser's shorthand for it. It takes a plan too. */
export function deskOf(teams, rules = {}, db = freshDb()) {
  const entrants = [...teams].map((team) => ({ team }));
  const id = createTournament(db, { name: 'Evening', entrants, ...('phases' in rules ? { plan: rules } : { rules }) });
  const view = () => tournamentView(db, id);
  const game = (pair, stage = 'group', round = undefined) =>
    view().fixtures.find(
      (fixture) => fixture.stage === stage && pairOf(fixture) === pair && (round ?? fixture.round) === fixture.round,
    );
  /** The first of `pair` scores `first`, whoever is at home. */
  const type = (fixture, first, second, { decided = 'regulation', agreed = false, ...more } = {}) => {
    const inOrder = fixture.home.team.name < fixture.away.team.name;
    const score = inOrder ? { home: first, away: second } : { home: second, away: first };
    enterResult(db, { fixtureId: fixture.id, score, decided, ...more }, agreed);
  };
  return {
    db,
    id,
    view,
    game,
    type,
    teamId: (name) => view().entrants.find(({ team }) => team.name === name).team.id,
    table: () => view().standings.map(({ entrant, points }) => `${entrant.team.name} ${points}`),
    phase: (name) => view().phases.find((phase) => phase.name === name),
    places: () =>
      view()
        .places.map(({ place, entrant }) => `${place} ${entrant.team.name}`)
        .join(', '),
    /** Plays every game, or those of one phase. The first by name wins 2-1, unless `upset` says otherwise. */
    playOut(phase = undefined, upset = (_game) => false) {
      for (;;) {
        const { fixtures, phases } = stateOf(tournamentById(db, id));
        const open = fixtures.filter((game) => isOpen(game) && (phase ?? game.phaseName) === game.phaseName);
        for (const game of open) type(game, ...(upset(game) ? [1, 2] : [2, 1]));
        if (open.length > 0) continue;
        if (!phases.some(({ name, swiss }) => swiss?.canDraw && (phase ?? name) === name)) return;
        drawRound(db, id);
      }
    },
    pairs: (stage) => view().fixtures.flatMap((fixture) => (fixture.stage === stage ? [pairOf(fixture)] : [])),
    /** The better seed wins each open game of these stages 2-1. */
    favouritesWin(...stages) {
      const nextIn = (stage) => view().next.find((game) => game.stage === stage);
      for (const stage of stages) for (let open = nextIn(stage); open; open = nextIn(stage)) type(open, 2, 1);
    },
  };
}

/** 001, 002…, which sort as they are seeded. */
export function numbered(count) {
  return Array.from({ length: count }, (_, index) => String(index + 1).padStart(3, '0'));
}

/** The two names in alphabetical order. */
export function pairOf({ home, away }) {
  return [home.team.name, away.team.name].sort().join('');
}
