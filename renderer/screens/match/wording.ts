import { type MatchSheet, peopleOn, type SideSheet } from '../../../core/teams/sheet.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { nameOf, t } from '../../app/text.ts';
import type { ShownGoal } from './board.ts';

export function playedBy(side: SideSheet): string {
  return peopleOn(side).join(' & ') || t('play.match.computerAt', { level: t(`app.level.${side.level}`) });
}

export function scorerOf({ scorer, side }: ShownGoal, sheet: MatchSheet): string {
  return scorer ? playerName(t, scorer.name) : nameOf(sheet[side].team);
}

export function assistsOf({ assists, ownGoal }: ShownGoal): string {
  if (assists.length === 0) return t(ownGoal ? 'play.match.ownGoal' : 'play.match.unassisted');
  return t('play.match.assists', { names: assists.map(({ name }) => playerName(t, name)).join(', ') });
}
