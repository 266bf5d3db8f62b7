import { teamName } from '../text/team-name.ts';
import type { Translate } from '../text/translate.ts';
import type { Parting, Standing } from './standings.ts';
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
  const partings = tieBreak?.partings ?? [];
  const steps = partings.map((parting, index) => {
    const isFirstInterim = parting.interim && !partings[index - 1]?.interim;
    const step = t(index === 0 ? 'desk.tie.decidedBy' : 'desk.tie.thenBy', {
      step: stepOf(t, parting),
      values: valuesOf(t, parting, entrant),
    });
    return isFirstInterim ? `${t('desk.tie.interim')} ${step}` : step;
  });
  return steps.join(' ');
}

function stepOf(t: Translate, { measure, subGroup, outsider }: Parting): string {
  if (!measure) return t('desk.tie.seeding');
  if (measure.figure === 'played') return t('desk.tie.fewerGames');
  const figure = t(`desk.tie.figure.${measure.figure}`);
  if (outsider) return t('desk.tie.versus', { figure, team: teamName(t, outsider.team) });
  if (measure.over === 'all') return t('desk.tie.overall', { figure });
  return subGroup.length === 2
    ? t('desk.tie.between', { figure })
    : t('desk.tie.among', { figure, teams: subGroup.length });
}

function valuesOf(t: Translate, { measure, values }: Parting, own: Entrant): string {
  const at = values.findIndex(({ entrant }) => entrant.team.id === own.team.id);
  const shown = values.length > MOST_NAMED ? values.slice(Math.max(0, at - 1), at + 2) : values;
  const figure = (value: number): string => (measure?.figure === 'goalDifference' ? signed(value) : String(value));
  return shown.map(({ entrant, value }) => `${teamName(t, entrant.team)} ${figure(value)}`).join(', ');
}

function namesOf(t: Translate, entrants: readonly Entrant[]): string {
  return new Intl.ListFormat(t('desk.locale')).format(entrants.map(({ team }) => teamName(t, team)));
}

export function signed(value: number): string {
  if (value === 0) return '0';
  return value > 0 ? `+${value}` : `−${-value}`;
}
