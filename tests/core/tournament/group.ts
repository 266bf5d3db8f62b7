import { pick } from '../../../core/random.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { recordOf } from '../../../core/tournament/group-record.ts';
import { outcomesOf } from '../../../core/tournament/rules.ts';
import { standingsOf } from '../../../core/tournament/standings.ts';

export function entrantsCalled(names) {
  return names.map((name, index) => ({
    team: { ...teamCalled(name, index), id: index + 1 },
    seed: index + 1,
    person: null,
    level: 'medium',
    style: 'balanced',
    withdrawal: null,
  }));
}

export function tableFor(rules, entrants, fixtures, terms = {}) {
  return standingsOf(recordOf(rules, fixtures, terms), entrants);
}

function resultOf(home, away, decided = 'regulation') {
  return { score: { home, away }, decided, source: 'typed', matchId: 1, playedAt: '2026-01-01' };
}

/** From games written as `A B 3-2 OT, B C`. Teams are seeded by name, unless `seeding` is given. */
export function groupOf(text, seeding = undefined) {
  const games = text.split(',').map((game) => game.trim().split(' '));
  const entrants = entrantsCalled(seeding ?? [...new Set(games.flatMap((game) => game.slice(0, 2)))].sort());
  const called = (name) => entrants.find(({ team }) => team.name === name);
  const fixtures = games.map(([home, away, score, mark], index) => ({
    id: index + 1,
    stage: 'group',
    round: 1,
    home: called(home),
    away: called(away),
    annulled: false,
    result: score ? resultOf(...score.split('-').map(Number), { OT: 'overtime', SO: 'shootout' }[mark]) : null,
  }));
  return { entrants, fixtures };
}

/** Mostly close scores, so that ties run deep; `wild` adds routs and goal feasts. */
export function randomResult(random, rules, { outcome = pick(random, outcomesOf(rules)), wild = false } = {}) {
  const fewer = pick(random, wild ? [0, 0, 1, 2, 40] : [0, 0, 1]);
  const isOvertime = outcome.startsWith('overtime');
  const margin = isOvertime ? 1 : pick(random, wild ? [1, 1, 2, 3, 50] : [1, 1, 2]);
  const more = outcome === 'draw' ? fewer : fewer + margin;
  const score = outcome === 'win' || outcome === 'overtimeWin' ? [more, fewer] : [fewer, more];
  return resultOf(...score, isOvertime ? 'overtime' : 'regulation');
}
