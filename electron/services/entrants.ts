import { SIDES } from '../../core/match/sides.ts';
import { Refusal } from '../../core/refusal.ts';
import { personKey } from '../../core/stats/match-row.ts';
import { type Entry, entrySchema, type Hands } from '../../core/tournament/entry.ts';
import { MAX_ENTRANTS } from '../../core/tournament/rules.ts';
import { fitIntoRounds, gamesOfNewcomer, type Pairing } from '../../core/tournament/schedule.ts';
import { type Entrant, involves, isOpen, type Tournament, type Withdrawal } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { insertGroupGame, moveGroupGame, teamIdsOf } from '../../db/fixtures.ts';
import { setMatchStatus } from '../../db/matches.ts';
import { teamById } from '../../db/teams.ts';
import { insertEntrant, setHands, setWithdrawal, tournamentById, updateTournament } from '../../db/tournaments.ts';
import { amend } from './amend.ts';
import { ensureTeam } from './teams.ts';

/** Adds an entrant, without games, and gives its team's id. Call it inside a transaction. */
export function enter(db: Db, tournamentId: number, entry: Entry, entered: readonly number[]): number {
  const parsed = entrySchema.parse(entry);
  const team = 'teamId' in parsed ? teamById(db, parsed.teamId) : ensureTeam(db, parsed.team).team;
  if (entered.includes(team.id)) throw new Refusal('desk.refusal.enteredTwice', { team: team.name });
  insertEntrant(db, tournamentId, team.id, parsed);
  return team.id;
}

/** Says who has each of these teams from now on, and how long the remaining games are. */
export function takeTeams(
  db: Db,
  tournamentId: number,
  hands: readonly (Hands & { teamId: number })[],
  minutes?: number,
): void {
  amend(db, tournamentId, { key: 'desk.change.people' }, false, (tournament) => {
    for (const { teamId, ...taken } of hands) setHands(db, tournamentId, teamId, taken);
    if (minutes) updateTournament(db, { ...tournament, rules: { ...tournament.rules, minutes } });
    checkPeople(db, tournamentId);
  });
}

/** Statistics know a person by name alone, so two people need two names. */
export function checkPeople(db: Db, tournamentId: number): void {
  const people = tournamentById(db, tournamentId).entrants.flatMap(({ person }) => person ?? []);
  const twice = people.find((person, index) => people.map(personKey).indexOf(personKey(person)) < index);
  if (twice) throw new Refusal('desk.refusal.personTwice', { person: twice });
}

/** A latecomer takes the last seed. In a round robin it gets a game with everyone. */
export function joinLate(db: Db, tournamentId: number, entry: Entry, agreed = false): number {
  return amend(db, tournamentId, { key: 'desk.change.join' }, agreed, (tournament) => {
    const others = tournament.entrants.map(({ team }) => team.id);
    if (others.length >= MAX_ENTRANTS) throw new Refusal('desk.refusal.full', { max: MAX_ENTRANTS });
    const teamId = enter(db, tournamentId, entry, others);
    checkPeople(db, tournamentId);
    if (tournament.rules.rounds > 0) scheduleNewcomer(db, tournament, teamId);
    return teamId;
  });
}

/** With null the team comes back, and its annulled games count again. */
export function withdraw(
  db: Db,
  tournamentId: number,
  teamId: number,
  games: Exclude<Withdrawal, 'inPlayoff'> | null,
  agreed = false,
): void {
  const values = { team: teamById(db, teamId).name };
  const key = games ? 'desk.change.withdraw' : 'desk.change.reinstate';
  amend(db, tournamentId, { key, values }, agreed, ({ entrants, playoffGames }) => {
    const leaver = entrants.find(({ team }) => team.id === teamId);
    if (!leaver) throw new Refusal('desk.refusal.notPlaying');
    setWithdrawal(db, tournamentId, teamId, games === 'forfeited' && playoffGames.length > 0 ? 'inPlayoff' : games);
    markAnnulled(db, tournamentById(db, tournamentId), leaver);
  });
}

function markAnnulled(db: Db, { group }: Tournament, entrant: Entrant): void {
  for (const game of group.filter((fixture) => involves(fixture, entrant))) {
    const isAnnulled = SIDES.some((side) => game[side].withdrawal === 'annulled');
    if (game.result?.matchId) setMatchStatus(db, game.result.matchId, isAnnulled ? 'annulled' : 'counted');
  }
}

/** The newcomer takes the byes where there are any. Otherwise the unplayed games are dealt into rounds afresh. */
function scheduleNewcomer(db: Db, { id, entrants, group, rules }: Tournament, teamId: number): void {
  const games = group.map((game) => ({ ...teamIdsOf(game), id: game.id, round: game.round, open: isOpen(game) }));
  const others = entrants.map(({ team }) => team.id);
  const added = gamesOfNewcomer(teamId, others, games, rules.rounds);
  const lastRound = games.at(-1)?.round ?? 0;
  let placed: (Pairing<number> & { id?: number })[] = fitIntoRounds(added, games, 1);
  if (placed.some((game) => game.round > lastRound)) {
    const open = games.filter((game) => game.open);
    const played = games.filter((game) => !game.open);
    placed = fitIntoRounds([...open, ...added], played, open[0]?.round ?? lastRound + 1);
  }
  for (const game of placed) {
    if (game.id === undefined) insertGroupGame(db, id, game);
    else moveGroupGame(db, game.id, game);
  }
}
