// The ladder's rung about scouting: is it true of each nation, and of each club of a career, at its division's level?
import { madeUpLeague } from '../../../core/career/clubs.ts';
import { DIVISION_LEVELS } from '../../../core/career/league.ts';
import { rivalOf } from '../../../core/combinations/rivals.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { NATIONS } from '../../../core/teams/team.ts';
import { report } from '../report.ts';
import { setPieces } from './combinations.ts';
import { mean, pairing, percent, playsOf, shareOf } from './pairing.ts';
import { SEED } from './pool.ts';

const MATCHES = 30;
const TRIES = 200;

const yieldOf = (names: string[]) => async (computer) => {
  const tries = await Promise.all(names.map((name) => setPieces(TRIES / names.length, { name, computer })));
  return shareOf(tries.flat(2), Boolean);
};

/** No combination is a wound-up shot from the back, so a side that likes those plays whole matches. */
async function defendersGoals(computer) {
  const matches = await pairing({ level: 'hard', style: 'defensive' }, computer, MATCHES);
  const isByDefender = (play, own) => play.kind === 'goal' && play.side === own && /D$/.test(play.slot);
  return mean(matches, ({ plays, own }) => plays.filter((play) => isByDefender(play, own)).length);
}

/** Each does what the line of scouting advises. */
const PROBES = {
  leftCorner: ['goals a Hjerpe', yieldOf(['hjerpe'])],
  rightCorner: ['goals a Soren', yieldOf(['soren'])],
  oneTimers: ['goals a pass across', yieldOf(['shovel', 'lindahl', 'heelShovel', 'centrifuge'])],
  nearPost: ['goals a Maltzev', yieldOf(['maltzev'])],
  longShots: ['goals a match by defenders', defendersGoals],
};

async function reportScouting(level: string, teams) {
  const plainGoals = playsOf(await pairing({ level }, { level }, 1.5 * MATCHES, { round: 'rivals' }), 'goal');
  const againstPlain = {};
  for (const team of teams) {
    const { repertoire, weakness } = rivalOf(team);
    const goals = (await pairing({ level, team }, { level }, MATCHES)).flatMap(({ plays, own }) =>
      plays.filter(({ kind, side }) => kind === 'goal' && side === own),
    );
    const [own, usual] = [goals, plainGoals].map((all) =>
      shareOf(all, (goal) => repertoire.includes(goal.combination)),
    );
    report(
      `${team.name}, ${level}: goals by its repertoire, and a plain side's`,
      `${percent(own)} of ${goals.length}, ${percent(usual)}`,
      { text: 'more', met: own > usual },
    );
    const [unit, probe] = PROBES[weakness];
    againstPlain[weakness] ??= await probe({ level });
    const weak = await probe({ level, team });
    report(
      `${team.name}, ${level}: ${unit} against it, and against a plain side`,
      `${weak.toFixed(2)}, ${againstPlain[weakness].toFixed(2)}`,
      { text: `more (${weakness})`, met: weak > againstPlain[weakness] },
    );
  }
}

export async function reportRivals() {
  const { second, third } = madeUpLeague(SEED, 'en', teamCalled('Founders', 0));
  const teamsOf = (clubs) => clubs.map(({ team }) => team);
  await reportScouting(
    DIVISION_LEVELS[1],
    NATIONS.map((nation) => ({ nation, name: nation })),
  );
  await reportScouting(DIVISION_LEVELS[2], teamsOf(second));
  await reportScouting(DIVISION_LEVELS[3], teamsOf(third));
}
