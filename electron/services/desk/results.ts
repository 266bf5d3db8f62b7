import { bySide, opponentOf, type Side } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import type { Phrase } from '../../../core/text/translate.ts';
import { checkResult, type EnteredResult, forfeitBy } from '../../../core/tournament/result.ts';
import { rulesOf, stateOf, type TournamentState } from '../../../core/tournament/state.ts';
import type { Fixture, Tournament } from '../../../core/tournament/tournament.ts';
import { placeFor } from '../../../core/tournament/view.ts';
import type { Db } from '../../../db/connection.ts';
import { linkMatch, moveGroupGame, teamIdsOf, tournamentOfFixture, unlistAsSetAside } from '../../../db/fixtures.ts';
import { deleteMatch, insertTypedMatch, setMatchStatus, typedGoalsOf } from '../../../db/matches.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { amend, setGameAside } from './amend.ts';

export interface TypedResult extends EnteredResult {
  fixtureId: number;
  /** The teams' ids as the caller saw them: a place in a bracket that holds another pair by now is refused. Sides follow these. */
  teams?: { home: number; away: number };
  playedAt?: string;
  /** Left out, a forfeit that is given its own score again stays one. */
  forfeit?: boolean;
}

/** Records or corrects a game. Without `agreed`, a correction that outdates played games throws `Outdates`. */
export function enterResult(db: Db, result: TypedResult, agreed = false): void {
  amendGame(db, result.fixtureId, agreed, (tournament, fixture) => store(db, tournament, fixture, result));
}

/** Many games, each at most once, at the cost of one. None of them may change who plays in another. */
export function enterResults(db: Db, tournamentId: number, results: readonly TypedResult[], agreed = false): void {
  amend(db, tournamentId, { key: 'desk.change.results' }, agreed, (tournament, { fixtures }) => {
    const games = new Map(fixtures.map((game) => [game.id, game]));
    for (const result of results) {
      const game = games.get(result.fixtureId);
      if (!game) throw new Refusal('desk.refusal.gameGone');
      games.delete(game.id);
      store(db, tournament, game, result);
    }
  });
}

export function forfeitGame(db: Db, game: Pick<TypedResult, 'fixtureId' | 'teams'>, loser: Side, agreed = false): void {
  amendGame(db, game.fixtureId, agreed, (tournament, fixture) => {
    const { score, decided } = forfeitBy(loser, rulesOf(tournament, fixture));
    store(db, tournament, fixture, { ...game, score, decided, forfeit: true });
  });
}

export function clearResult(db: Db, fixtureId: number, agreed = false): void {
  amendGame(db, fixtureId, agreed, (_, fixture) => vacate(db, fixture, false), 'desk.change.clear');
}

/** Counts a game that was set aside again, in place of whatever result stands there now. */
export function putBack(db: Db, tournamentId: number, matchId: number, agreed = false): void {
  amend(db, tournamentId, { key: 'desk.change.putBack' }, agreed, (_, { fixtures }, setAside) => {
    const game = setAside.find(({ result }) => result.matchId === matchId);
    const place = game && placeFor(game, fixtures);
    if (!place) throw new Refusal('desk.refusal.noPlaceToPutBack');
    setGameAside(db, place);
    unlistAsSetAside(db, matchId);
    setMatchStatus(db, matchId, 'counted');
    linkMatch(db, place.id, matchId);
  });
}

export function locate(db: Db, fixtureId: number): { tournament: Tournament; fixture: Fixture } {
  const tournament = tournamentById(db, tournamentOfFixture(db, fixtureId));
  return { tournament, fixture: gameIn(stateOf(tournament), fixtureId) };
}

/** One undoable change to a game, which its label names. */
export function amendGame(
  db: Db,
  fixtureId: number,
  agreed: boolean,
  work: (tournament: Tournament, fixture: Fixture) => void,
  key?: Phrase['key'],
): void {
  const label = ({ home, away, result }: Fixture): Phrase => ({
    key: key ?? (result ? 'desk.change.correct' : 'desk.change.result'),
    values: { home: teamLabel(home.team), away: teamLabel(away.team) },
  });
  amend(db, tournamentOfFixture(db, fixtureId), label, agreed, (tournament, state) => {
    const fixture = gameIn(state, fixtureId);
    work(tournament, fixture);
    return fixture;
  });
}

function gameIn({ fixtures }: TournamentState, fixtureId: number): Fixture {
  const fixture = fixtures.find(({ id }) => id === fixtureId);
  if (!fixture) throw new Refusal('desk.refusal.gameGone');
  return fixture;
}

function store(db: Db, tournament: Tournament, fixture: Fixture, result: TypedResult): void {
  const scheduled = teamIdsOf(fixture);
  const { score, decided, goals, teams = scheduled, playedAt } = result;
  const turned = teams.home !== scheduled.home;
  const sideInFixture = (side: Side): Side => (turned ? opponentOf(side) : side);
  if (teams.home !== scheduled[sideInFixture('home')] || teams.away !== scheduled[sideInFixture('away')])
    throw new Refusal('desk.refusal.gameGone');
  checkResult(rulesOf(tournament, fixture), fixture.stage, result);
  const before = fixture.result;
  const wasForfeit = before?.source === 'forfeit';
  const isSame =
    before?.decided === decided &&
    (result.forfeit ?? wasForfeit) === wasForfeit &&
    before.score[sideInFixture('home')] === score.home &&
    before.score[sideInFixture('away')] === score.away;
  if (isSame && (!goals || (wasForfeit && goals.length === 0))) return;
  vacate(db, fixture, goals !== undefined && goals.length > 0);
  const matchId = insertTypedMatch(db, {
    tournamentId: tournament.id,
    stage: fixture.stage,
    teams,
    score,
    decided,
    goals,
    source: result.forfeit ? 'forfeit' : 'typed',
    people: bySide((side) => fixture[sideInFixture(side)].person),
    playedAt: playedAt ?? before?.playedAt ?? new Date().toISOString(),
  });
  if (turned && fixture.stage === 'group') moveGroupGame(db, fixture.id, { ...teams, round: fixture.round });
  linkMatch(db, fixture.id, matchId);
}

/** A bare typed score is just dropped. A game from the ice, or scorers that nothing replaces, are set aside. */
function vacate(db: Db, fixture: Fixture, scorersFollow: boolean): void {
  const { result, home, away } = fixture;
  if (fixture.annulled || result?.matchId === null)
    throw new Refusal('desk.refusal.withdrawn', {
      team: (home.withdrawal?.phase === fixture.phase ? home : away).team.name,
    });
  if (!result) return;
  const wasTyped = result.source === 'typed' || result.source === 'forfeit';
  if (wasTyped && (scorersFollow || typedGoalsOf(db, result.matchId).length === 0)) deleteMatch(db, result.matchId);
  else setGameAside(db, fixture);
}
