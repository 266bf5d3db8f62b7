import type { BySide } from '../match/sides.ts';
import type { PlayerFields, Team } from '../teams/team.ts';
import { teamName } from '../text/team-name.ts';
import type { Translate } from '../text/translate.ts';
import type { Stage } from '../tournament/stage.ts';
import type { Entrant, Fixture, PlayedFixture } from '../tournament/tournament.ts';
import type { ListedResult } from './listed-result.ts';
import type { Action, PlanLine } from './request.ts';
import type { RosterStep } from './roster-plan.ts';
import { listedDayOf, type MatchedRow, scoreFor } from './which-game.ts';

export function rosterLines(
  t: Translate,
  team: Team,
  steps: readonly RosterStep[],
  active: readonly PlayerFields[],
): PlanLine[] {
  const touched = new Set(steps.map((step) => ('before' in step ? step.before : step.player)));
  const wearers = new Map(
    active.filter((player) => !touched.has(player)).map((player) => [player.number, player.name]),
  );
  const shirt = ({ number, position }: PlayerFields): string => (number === null ? position : `#${number} ${position}`);
  const ofTeam = teamName(t, team);
  return steps.map((step) => {
    const { action, row, player } = step;
    const line: PlanLine = { action, row, subject: `${player.name} (${ofTeam})` };
    if (step.action === 'retire') return { ...line, before: shirt(player) };
    const wearer = player.number === null ? undefined : wearers.get(player.number);
    wearers.set(player.number, player.name);
    if (wearer) line.note = { key: 'rosters.import.note.sharedNumber', values: { player: wearer } };
    if ('returns' in step && step.returns) line.note = { key: 'rosters.import.note.returns' };
    return { ...line, before: 'before' in step ? shirt(step.before) : undefined, after: shirt(player) };
  });
}

/** What a row does to its game, which stood as `before` says. */
export function resultLine(t: Translate, action: Action, row: MatchedRow, before: Fixture | null): PlanLine {
  const stood = before?.result && { ...before.result, score: scoreFor(before, row, before.result.score) };
  const day = before && listedDayOf(before);
  return {
    action,
    row: row.row,
    subject: pairText(t, { ...row, stage: before?.stage ?? 'group' }),
    date: row.date,
    before: stood ? [resultText(t, stood), day !== row.date && row.date && day].filter(Boolean).join(', ') : undefined,
    after: resultText(t, row.result ?? stood),
  };
}

export function setAsideLine(t: Translate, game: PlayedFixture): PlanLine {
  return { action: 'setAside', row: null, subject: pairText(t, game), before: resultText(t, game.result) };
}

export function pairText(t: Translate, { home, away, stage }: BySide<Entrant> & { stage: Stage }): string {
  const pair = `${teamName(t, home.team)} – ${teamName(t, away.team)}`;
  return stage !== 'group' ? `${pair} (${t(`app.stage.${stage}`)})` : pair;
}

function resultText(t: Translate, result: ListedResult | null | undefined): string {
  if (!result) return t('desk.game.unplayed');
  const { score, decided } = result;
  return `${score.home}-${score.away}${decided === 'regulation' ? '' : ` ${t(`desk.game.mark.${decided}`)}`}`;
}
