import { type ReactNode, useState } from 'react';
import { type BySide, bySide, SIDES, type Side } from '../../../../core/match/sides.ts';
import { goalsOnIce, type TypedGoal } from '../../../../core/stats/typed-goals.ts';
import type { Player } from '../../../../core/teams/team.ts';
import { playerName } from '../../../../core/text/player-name.ts';
import { MAX_GOALS } from '../../../../core/tournament/rules.ts';
import type { Decided } from '../../../../core/tournament/stage.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import { useApi } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';

const ROLES = ['scorer', 'firstAssist', 'secondAssist'] as const;

/** A goal's players in the order of `ROLES`. */
type Credits = (number | null)[];

/** A line for each goal of the score. `goals` is undefined while there is nothing new to store. */
export function useScorers(
  game: Fixture,
  score: BySide<number>,
  decided: Decided,
): { goals: TypedGoal[] | undefined; editor: ReactNode } {
  const [isOpen, setOpen] = useState(false);
  const [edited, setEdited] = useState<BySide<Credits[]> | null>(null);
  const { data } = useApi('scorers', { fixtureId: game.id }, { enabled: isOpen || game.result !== null });
  const credits = edited ?? bySide((side) => (data?.goals ?? []).filter((goal) => goal.side === side).map(creditsOf));
  const onIce = goalsOnIce(score, decided);
  // Lines that name somebody outlast a lowered score, so that the organiser says which goal goes.
  const lines = bySide((side) => {
    const length = Math.max(Math.min(onIce[side] || 0, MAX_GOALS), goalsFrom(side, credits[side]).length);
    return Array.from({ length }, (_, goal) => credits[side][goal] ?? []);
  });
  const goals = SIDES.flatMap((side) => goalsFrom(side, lines[side]));
  const before = game.result;
  const isAsBefore =
    !edited && before?.decided === decided && SIDES.every((side) => before.score[side] === score[side]);

  const credit = (side: Side, goal: number, role: number, playerId: number | null): void => {
    const line = ROLES.map((_, index) => (index === role ? playerId : (lines[side][goal]?.[index] ?? null)));
    setEdited({ ...credits, [side]: lines[side].with(goal, line) });
  };
  const editor = (
    <details className="result-more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {t('desk.result.scorers')} {goals.length > 0 && <span className="badge">{goals.length}</span>}
      </summary>
      {lines.home.length + lines.away.length === 0 && <p className="muted">{t('desk.result.scoreFirst')}</p>}
      {isOpen &&
        data &&
        SIDES.filter((side) => lines[side].length > 0).map((side) => (
          <fieldset key={side} className="field result-goals">
            <legend className="caption">{nameOf(game[side].team)}</legend>
            {[...lines[side].entries()].flatMap(([goal, line]) => [
              ...ROLES.map((role, index) => (
                <Select
                  key={`${goal} ${role}`}
                  bare
                  label={t('desk.result.credit', { goal: goal + 1, role: t(`desk.result.${role}`) })}
                  options={[{ value: null, label: `— ${t(`desk.result.${role}`)}` }, ...optionsOf(data.players[side])]}
                  value={line[index] ?? null}
                  onChange={(playerId) => credit(side, goal, index, playerId)}
                />
              )),
              <Button
                key={goal}
                look="quiet"
                size="small"
                icon="close"
                aria-label={t('desk.result.removeGoal', { goal: goal + 1, team: nameOf(game[side].team) })}
                onClick={() => setEdited({ ...credits, [side]: lines[side].toSpliced(goal, 1) })}
              />,
            ])}
          </fieldset>
        ))}
      {goals.length > 0 && (
        <Button size="small" icon="trash" onClick={() => setEdited({ home: [], away: [] })}>
          {t('desk.result.clearScorers')}
        </Button>
      )}
    </details>
  );
  return { goals: isAsBefore ? undefined : goals, editor };
}

function creditsOf({ scorerId, assistIds }: TypedGoal): Credits {
  return [scorerId, ...assistIds];
}

/** Empty lines at the end are left out. */
function goalsFrom(side: Side, lines: readonly Credits[]): TypedGoal[] {
  const noted = lines.findLastIndex((line) => line.some((id) => id !== null)) + 1;
  return lines
    .slice(0, noted)
    .map(([scorerId = null, ...assists]) => ({ side, scorerId, assistIds: assists.filter((id) => id !== null) }));
}

/** The number comes first, so that typing it picks the player. */
function optionsOf(players: readonly Player[]): { value: number; label: string }[] {
  return players
    .toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))
    .map(({ id, number, name }) => ({ value: id, label: `${number ?? ''} ${playerName(t, name)}`.trim() }));
}
