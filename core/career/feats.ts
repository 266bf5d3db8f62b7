import type { GoalPlay, MatchRecord } from '../match/record.ts';
import { LEVELS } from '../match/setup.ts';
import { opponentOf, SIDES, type Side, type Slot } from '../match/sides.ts';
import { boxScore } from '../stats/box-score.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import type { Feat } from './kits.ts';
import type { Fate } from './league.ts';

/** How far one match or season went towards each feat. */
export type Marks = Partial<Record<Feat, number>>;

/** The marks of each side that a person played. The computer earns nothing. */
export function matchMarks(sheet: MatchSheet, record: MatchRecord): Marks {
  const marks: Marks = {};
  for (const side of SIDES.filter((side) => sheet[side].person !== null)) {
    // Two people share one locker room, so the better mark stands for the match.
    for (const [feat, mark] of Object.entries(sideMarks(sheet, record, side)) as [Feat, number][])
      marks[feat] = Math.max(marks[feat] ?? 0, mark);
  }
  return marks;
}

export function seasonMarks(fate: Fate, wins: number): Marks {
  return { promotion: Number(fate === 'promoted'), title: Number(fate === 'champion'), perfectSeason: wins };
}

function sideMarks(sheet: MatchSheet, record: MatchRecord, side: Side): Marks {
  const goals = record.plays.filter((play) => play.kind === 'goal');
  const scored = goals.filter((goal) => goal.side === side);
  const struck = scored.filter((goal) => !goal.ownGoal);
  const margin = 2 * scored.length - goals.length;
  const won = Number(margin > 0);
  const opponent = sheet[opponentOf(side)];
  return {
    firstWin: won,
    shutout: Number(scored.length === goals.length),
    hatTrick: Math.max(...boxScore(sheet, record).map((line) => (line.side === side ? line.goals : 0))),
    comeback: won * deepestDeficit(goals, side),
    shovel: struck.filter((goal) => isCentresOneTimer(goal, 'RW')).length,
    centrifuge: struck.filter((goal) => isCentresOneTimer(goal, 'LW')).length,
    blueLine: struck.filter(({ slot }) => slot === 'LD' || slot === 'RD').length,
    suddenDeath: won * Number(record.overtime),
    rout: Math.max(0, margin),
    giantKiller: won * Number(opponent.person === null && LEVELS.indexOf(opponent.level) >= LEVELS.indexOf('hard')),
    century: scored.length,
    veteran: 1,
  };
}

function isCentresOneTimer({ slot, assists, oneTimer }: GoalPlay, passer: Slot): boolean {
  return slot === 'C' && oneTimer && assists[0] === passer;
}

function deepestDeficit(goals: readonly GoalPlay[], side: Side): number {
  let deficit = 0;
  let deepest = 0;
  for (const goal of goals) {
    deficit += goal.side === side ? -1 : 1;
    deepest = Math.max(deepest, deficit);
  }
  return deepest;
}
