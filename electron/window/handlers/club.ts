import type { clubCalls } from '../../../core/api/club.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { listSeasons } from '../../../db/seasons.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { unlessOutdating } from '../../services/desk/amend.ts';
import { createEvening, joinEvening, lastEvening, peopleStars, seedPeople } from '../../services/hall/evenings.ts';
import {
  addMember,
  deleteMember,
  editMember,
  makePeople,
  mergeMembers,
  ratedMembers,
} from '../../services/hall/members.ts';
import { deleteSeason, saveSeason, seasonView } from '../../services/hall/seasons.ts';
import type { Handlers } from '../handler.ts';

export const clubHandlers: Handlers<typeof clubCalls> = {
  members: ({ db }) => ratedMembers(db),
  addMember: ({ db }, fields) => addMember(db, fields),
  editMember: ({ db }, { teamId, ...fields }) => editMember(db, teamId, fields),
  mergeMembers: ({ db }, { teamId, intoTeamId }) => mergeMembers(db, teamId, intoTeamId),
  deleteMember: ({ db }, { teamId }) => deleteMember(db, teamId),

  seedPeople: ({ db }, { people, by, seasonId }) => seedPeople(db, people, by, seasonId),
  lastEvening: ({ db }) => lastEvening(db),
  createEvening: ({ db }, spec) => createEvening(db, spec),
  joinEvening: ({ db }, { tournamentId, person, agreed }) =>
    unlessOutdating(() => joinEvening(db, tournamentId, person, agreed)),
  makePeople: ({ db }, { tournamentId }) => makePeople(db, tournamentId),
  peopleStars: ({ db }, { tournamentId }) => peopleStars(db, stateOf(tournamentById(db, tournamentId)).fixtures),

  seasons: ({ db }) => listSeasons(db),
  season: ({ db }, { seasonId }) => seasonView(db, seasonId),
  saveSeason: ({ db }, season) => saveSeason(db, season),
  deleteSeason: ({ db }, { seasonId }) => deleteSeason(db, seasonId),
};
