import { teamName } from '../text/team-name.ts';
import type { Translate } from '../text/translate.ts';
import type { Standing } from './standings.ts';
import type { TieStep } from './tie-break.ts';
import type { Entrant } from './tournament.ts';

/** A longer tie is told by its size, and by the numbers of the team's neighbours. */
const MOST_NAMED = 5;

/** Why a team stands where it does among those level with it, step by step, with the numbers. */
export function tieBreakSentence(t: Translate, row: Standing): string | null {
  const { entrant, points, tieBreak } = row;
  if (!tieBreak) return null;
  const others = tieBreak.table.map((row) => row.entrant).filter((other) => other.team.id !== entrant.team.id);
  const level =
    others.length < MOST_NAMED
      ? t('desk.tie.levelWith', { count: points, teams: namesOf(t, others) })
      : t('desk.tie.levelWithMany', { count: points, teams: others.length + 1 });
  return `${level} ${stepsSentence(t, row)}`;
}

/** The steps alone, for where the level teams are already in view. */
export function stepsSentence(t: Translate, { entrant, tieBreak }: Standing): string {
  const taken = tieBreak?.steps ?? [];
  const steps = taken.map((one, index) => {
    const isFirstInterim = one.interim && !taken[index - 1]?.interim;
    const step = t(index === 0 ? 'desk.tie.decidedBy' : 'desk.tie.thenBy', {
      step: stepOf(t, one),
      values: valuesOf(t, one, entrant),
    });
    return isFirstInterim ? `${t('desk.tie.interim')} ${step}` : step;
  });
  return steps.join(' ');
}

function stepOf(t: Translate, { measure, subGroup, outsider }: TieStep): string {
  if (measure.over === 'all') return t(`desk.tie.overall.${measure.quantity}`);
  const quantity = t(`desk.tie.figure.${measure.quantity}`);
  if (outsider) return t('desk.tie.versus', { quantity, team: teamName(t, outsider.team) });
  return subGroup.length === 2
    ? t('desk.tie.between', { quantity })
    : t('desk.tie.among', { quantity, teams: subGroup.length });
}

function valuesOf(t: Translate, { measure, values }: TieStep, own: Entrant): string {
  const at = values.findIndex(({ entrant }) => entrant.team.id === own.team.id);
  const shown = values.length > MOST_NAMED ? values.slice(Math.max(0, at - 1), at + 2) : values;
  const quantity = (value: number): string => (measure.quantity === 'goalDifference' ? signed(value) : String(value));
  return shown.map(({ entrant, value }) => `${teamName(t, entrant.team)} ${quantity(value)}`).join(', ');
}

function namesOf(t: Translate, entrants: readonly Entrant[]): string {
  return new Intl.ListFormat(t('desk.locale')).format(entrants.map(({ team }) => teamName(t, team)));
}

export function signed(value: number): string {
  if (value === 0) return '0';
  return value > 0 ? `+${value}` : `−${-value}`;
}
