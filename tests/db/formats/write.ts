// Writes this version's format as a fixture, with every kind of stored thing, beside the facts that it holds.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreOf } from '../../../core/match/record.ts';
import { simulateMatch } from '../../../core/match/simulate.ts';
import { setupOf } from '../../../core/teams/sheet.ts';
import { revert } from '../../../db/changes.ts';
import { copyTo } from '../../../db/copy.ts';
import { FORMAT_VERSION } from '../../../db/migrations.ts';
import { readSettings, saveSettings } from '../../../db/settings.ts';
import { teamById } from '../../../db/teams.ts';
import { careerSheet } from '../../../electron/services/career/career-matches.ts';
import { foundCareer } from '../../../electron/services/career/careers.ts';
import { withdraw } from '../../../electron/services/desk/entrants.ts';
import { fixtureSheet } from '../../../electron/services/desk/fixture-sheet.ts';
import { enterResult, forfeitGame } from '../../../electron/services/desk/results.ts';
import {
  archiveTournament,
  createTournament,
  renameTournament,
  tournamentView,
} from '../../../electron/services/desk/tournaments.ts';
import { editMember, ensureMembers } from '../../../electron/services/hall/members.ts';
import { saveSeason } from '../../../electron/services/hall/seasons.ts';
import { keepMatchProgress } from '../../../electron/services/play/interrupted-match.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { recordTraining } from '../../../electron/services/play/training.ts';
import { setLook } from '../../../electron/services/teams/looks.ts';
import { retirePlayer, transferPlayer } from '../../../electron/services/teams/rosters.ts';
import { freshDb } from '../../support/store.ts';
import { factsOf } from './facts.ts';

const db = freshDb();
const nextGame = (id) => tournamentView(db, id).next[0];
const type = (game, home, away, more = {}) =>
  enterResult(db, { fixtureId: game.id, score: { home, away }, decided: 'regulation', ...more }, true);

/** A home win on the real table. */
function homeWin(sheet) {
  for (let seed = 1; ; seed++) {
    const record = simulateMatch({ ...setupOf(sheet), seed }, sheet);
    if (scoreOf(record).home > scoreOf(record).away) return record;
  }
}

const entrants = [
  { teamId: 1, person: 'Anna' },
  { teamId: 2, person: 'Борис' },
];
const cup = createTournament(db, {
  name: 'Cup',
  entrants: [...entrants, { teamId: 3 }, { teamId: 4 }],
  rules: { minutes: 1 },
});
const sheet = fixtureSheet(db, nextGame(cup).id, 1);
const record = homeWin(sheet);
const substitution = {
  kind: 'substitution',
  seconds: 0,
  side: 'away',
  slot: 'C',
  playerId: sheet.away.bench.at(-1).id,
} as const;
recordMatch(db, sheet, { ...record, plays: [substitution, ...record.plays] });
recordMatch(db, { ...sheet, fixture: null }, record);
const scorerId = fixtureSheet(db, nextGame(cup).id, 1).home.lineUp.C.id;
type(nextGame(cup), 3, 2, { decided: 'overtime', goals: [{ side: 'home', scorerId, assistIds: [] }] });
type(nextGame(cup), 1, 2, { decided: 'shootout' });
forfeitGame(db, { fixtureId: nextGame(cup).id }, 'away');
while (nextGame(cup)) type(nextGame(cup), 4, 1);
// The other team now wins a semifinal, which sets the medal games aside.
type(
  tournamentView(db, cup).fixtures.find(({ stage }) => stage === 'semifinal'),
  0,
  1,
);
type(nextGame(cup), 2, 0);
type(nextGame(cup), 2, 0);
archiveTournament(db, cup, true);
transferPlayer(db, sheet.home.lineUp.C.id, 5);
retirePlayer(db, sheet.home.lineUp.G.id, true);

const people = ['Аня', '=1+1', 'O\'Reilly, "Ace"'].map((name) => ({ team: name, person: name }));
const evening = createTournament(db, {
  name: 'Вечер',
  entrants: people,
  rules: { book: 'table-hockey', rounds: 2, minutes: 1 },
});
const drawn = nextGame(evening);
type(drawn, 2, 2);
withdraw(db, evening, drawn.home.team.id, 'annulled');
const members = [{ name: 'Ulla', club: 'Oslo', ranking: 700 }, { name: 'Viktor' }];
const [ulla] = ensureMembers(db, members);
editMember(db, ulla.id, { ...members[0], name: 'Ulla Berg' });
saveSeason(db, { name: 'Winter', points: [3, 1], best: null, tournamentIds: [evening] });
setLook(db, { person: 'Anna' }, { kind: 'shirt' }, null);
recordTraining(db, { person: 'Anna', task: 'shovel', best: 2 });
recordMatch(db, { ...sheet, fixture: null, home: { ...sheet.home, partner: 'Viktor' } }, record);
renameTournament(db, evening, 'To be undone');
revert(db, 'undo');

const club = { name: 'Pond Owls', crest: 3, kit: teamById(db, 4).kit };
const careerId = foundCareer(db, { club, person: 'Anna', minutes: 1, seed: 7, language: 'en' });
const leagueGame = careerSheet(db, careerId);
recordMatch(db, leagueGame, homeWin(leagueGame));

keepMatchProgress(db, { sheet: fixtureSheet(db, nextGame(evening).id, 2), record: { ...record, seconds: 59 } });
saveSettings(db, { ...readSettings(db), language: 'ru', volume: 0.3 });

const file = join(import.meta.dirname, `format-${FORMAT_VERSION}`);
copyTo(db, `${file}.db`);
writeFileSync(`${file}.json`, `${JSON.stringify(factsOf(db), null, 2)}\n`);
