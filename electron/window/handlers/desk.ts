import type { deskCalls } from '../../../core/api/desk.ts';
import { rowsOn } from '../../../core/api/page.ts';
import { packedTournament, tournamentNames } from '../../../db/tournaments.ts';
import { planText, readPlanFile } from '../../files/plan-file.ts';
import { saveFile } from '../../files/save-file.ts';
import { unlessOutdating } from '../../services/desk/amend.ts';
import { joinLate, takeTeams, withdraw, withdrawalConsequences } from '../../services/desk/entrants.ts';
import { fixtureSheet } from '../../services/desk/fixture-sheet.ts';
import { closeList, drawRound, orderTie, setPlan } from '../../services/desk/plans.ts';
import { clearResult, enterResult, forfeitGame, putBack } from '../../services/desk/results.ts';
import { scorersOf } from '../../services/desk/scorers.ts';
import {
  addGames,
  archiveTournament,
  createTournament,
  deleteTournament,
  freeName,
  renameTournament,
  setMatchLength,
  shelvedTournaments,
  startingEntries,
} from '../../services/desk/tournaments.ts';
import { cancelSimulation, simulateInBackground, simulationOf } from '../../simulation/background.ts';
import { freshSeed } from '../../simulation/seed.ts';
import { chooseFileToOpen, chooseFileToSave } from '../dialogs.ts';
import type { Handlers, Host } from '../handler.ts';
import { notify } from '../notices.ts';

const PLAN_FILES = [{ name: 'JSON', extensions: ['json'] }];

const announce = (): void => notify({ kind: 'changed' });
const nextName = ({ db, t }: Host): string => freeName(db, (number) => t('desk.defaultName', { number }));

export const deskHandlers: Handlers<typeof deskCalls> = {
  tournamentNames: ({ db }) => tournamentNames(db),
  shelfCounts: ({ db }) => {
    const { open, finished, archived } = shelvedTournaments(db);
    return { open: open.length, finished: finished.length, archived: archived.length };
  },
  shelf: ({ db }, { shelf, page }) => rowsOn(page, shelvedTournaments(db)[shelf]),
  tournament: ({ db }, { tournamentId }) => packedTournament(db, tournamentId),
  startDefaultTournament: (host) =>
    createTournament(host.db, { name: nextName(host), entrants: startingEntries(host.db) }),
  freeTournamentName: nextName,
  createTournament: ({ db }, spec) => createTournament(db, spec),
  setPlan: ({ db }, { tournamentId, plan, agreed }) => unlessOutdating(() => setPlan(db, tournamentId, plan, agreed)),
  openPlanFile: async (host) => {
    const file = await chooseFileToOpen(host, PLAN_FILES);
    return file === null ? null : readPlanFile(file);
  },
  savePlanFile: async (host, { name, plan }) => {
    const file = await chooseFileToSave(host, `${[...name].slice(0, 60).join('')}.json`, PLAN_FILES);
    if (file) await saveFile(file, planText(plan));
    return file !== null;
  },
  orderTie: ({ db }, { tournamentId, phaseId, teamIds, agreed }) =>
    unlessOutdating(() => orderTie(db, tournamentId, phaseId, teamIds, agreed)),
  closeList: ({ db }, { tournamentId, phaseId, closed }) => closeList(db, tournamentId, phaseId, closed),
  drawRound: ({ db }, { tournamentId, phaseId }) => void drawRound(db, tournamentId, phaseId),
  renameTournament: ({ db }, { tournamentId, name }) => renameTournament(db, tournamentId, name),
  setMatchLength: ({ db }, { tournamentId, minutes }) => setMatchLength(db, tournamentId, minutes),
  archiveTournament: ({ db }, { tournamentId, archived }) => archiveTournament(db, tournamentId, archived),
  deleteTournament: ({ db }, { tournamentId }) => {
    cancelSimulation(tournamentId);
    deleteTournament(db, tournamentId);
  },

  takeTeams: ({ db }, { tournamentId, hands, minutes }) => takeTeams(db, tournamentId, hands, minutes),
  joinTournament: ({ db }, { tournamentId, entry, agreed }) =>
    unlessOutdating(() => joinLate(db, tournamentId, entry, agreed)),
  withdrawalConsequences: ({ db }, { tournamentId, ...request }) => withdrawalConsequences(db, tournamentId, request),
  withdrawTeam: ({ db }, { tournamentId, teamId, games, agreed, redraw }) =>
    unlessOutdating(() => withdraw(db, tournamentId, teamId, games, agreed, redraw)),

  fixtureSheet: ({ db }, { fixtureId }) => fixtureSheet(db, fixtureId, freshSeed()),
  scorers: ({ db }, { fixtureId }) => scorersOf(db, fixtureId),
  enterResult: ({ db }, { agreed, ...result }) => unlessOutdating(() => enterResult(db, result, agreed)),
  forfeitGame: ({ db }, { loser, agreed, ...game }) => unlessOutdating(() => forfeitGame(db, game, loser, agreed)),
  clearResult: ({ db }, { fixtureId, agreed }) => unlessOutdating(() => clearResult(db, fixtureId, agreed)),
  putGameBack: ({ db }, { tournamentId, matchId, agreed }) =>
    unlessOutdating(() => putBack(db, tournamentId, matchId, agreed)),
  addGame: ({ db }, { tournamentId, teams, agreed, phaseId }) =>
    unlessOutdating(() => addGames(db, tournamentId, [teams], agreed, phaseId)),

  startSimulation: ({ db }, { tournamentId, scope }) =>
    void simulateInBackground(db, tournamentId, { scope, seed: freshSeed() }, announce),
  cancelSimulation: (_host, { tournamentId }) => {
    cancelSimulation(tournamentId);
    announce();
  },
  simulation: (_host, { tournamentId }) => simulationOf(tournamentId),
};
