import type { careerCalls } from '../../../core/api/career.ts';
import { lockerKits, markCelebrated } from '../../../db/kits.ts';
import { playDueGames } from '../../services/career/career-league.ts';
import { careerSheet } from '../../services/career/career-matches.ts';
import { careerHistory, careerSummaries, careerView, seasonOf } from '../../services/career/career-view.ts';
import { deleteCareer, foundCareer, setCareerSquad, startSeason } from '../../services/career/careers.ts';
import { unlockedKits } from '../../services/teams/kits.ts';
import type { Handlers } from '../handler.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {
  careers: ({ db }) => careerSummaries(db),
  foundCareer: ({ db }, founding) => foundCareer(db, founding),
  deleteCareer: ({ db }, { careerId }) => deleteCareer(db, careerId),
  career: ({ db }, { careerId }) => careerView(db, careerId),
  careerSeason: ({ db }, { careerId, season }) => seasonOf(db, careerId, season),
  careerHistory: ({ db }, { careerId }) => careerHistory(db, careerId),
  setCareerSquad: ({ db }, { careerId, squad }) => setCareerSquad(db, careerId, squad),
  careerSheet: ({ db }, { careerId }) => careerSheet(db, careerId),
  playDueGames: ({ db }, { careerId }) => playDueGames(db, careerId),
  startSeason: ({ db }, { careerId, season, signing }) => startSeason(db, careerId, season, signing),
  lockerKits: ({ db }) => lockerKits(db),
  unlockedKits: ({ db }) => unlockedKits(db),
  celebrateKit: ({ db }, { feat }) => markCelebrated(db, feat),
};
