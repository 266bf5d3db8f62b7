// The ladder's rung about careers: a new club's own squad, which never grows here, against the made-up divisions.
import { madeUpLeague } from '../../../core/career/clubs.ts';
import { CAREER_MINUTES, DIVISION_LEVELS } from '../../../core/career/league.ts';
import { strengthOf } from '../../../core/career/players.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { pairing, reportWins } from './pairing.ts';
import { SEED } from './pool.ts';

export async function reportCareer(count: number) {
  const { founders, second, third } = madeUpLeague(SEED, 'en', teamCalled('Founders', 0));
  for (const [person, division, clubs] of [
    ['beginner', 3, third],
    ['thinker', 2, second],
  ]) {
    const against = ({ team, style, players }) =>
      pairing(
        { person, rating: strengthOf(founders) },
        { level: DIVISION_LEVELS[division], style, team, rating: strengthOf(players) },
        Math.ceil(count / clubs.length),
        { minutes: CAREER_MINUTES },
      );
    // A side that wins two games in five tops a division of six about one season in ten.
    reportWins(
      `The ${person}'s new club wins in division ${division}`,
      (await Promise.all(clubs.map(against))).flat(),
      40,
      100,
    );
  }
}
