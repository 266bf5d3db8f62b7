import { type DragEvent, type ReactNode, useRef } from 'react';
import { shuffled } from '../../../../core/random.ts';
import { groupCountOf, groupName, type PhasePlan, snake } from '../../../../core/tournament/plan/plan.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Skippable } from '../Skippable.tsx';
import type { Names } from './outline.ts';

interface DealingProps {
  phase: PhasePlan;
  names: Names;
  /** Who is in the phase, best first. Null until that is known. */
  placed: string[] | null;
  onChange: (groups: PhasePlan['groups']) => void;
}

/** Who is in which group: by snake, by lot, or by hand. */
export function Dealing({ phase, names, placed, onChange }: DealingProps): ReactNode {
  const dragged = useRef<string | null>(null);
  const moved = useRef<string | null>(null);
  const count = groupCountOf(phase);
  if (!placed) return <small className="muted">{t('desk.plan.dealLater')}</small>;
  const shownName = (entrant: string | number): string =>
    (typeof entrant === 'number' ? names[entrant - 1] : names.find((all) => all.includes(entrant)))?.[0] ??
    String(entrant);
  const groups = Array.isArray(phase.groups)
    ? phase.groups.map((group) => group.map(shownName).filter((name) => placed.includes(name)))
    : snake(placed, count);
  const undealt = placed.filter((name) => !groups.some((group) => group.includes(name)));
  const move = (name: string, to: number): void =>
    onChange(
      groups.map((group, index) => placed.filter((other) => (other === name ? index === to : group.includes(other)))),
    );
  const drop = (event: DragEvent, to: number): void => {
    event.preventDefault();
    if (dragged.current && to < count) move(dragged.current, to);
    dragged.current = null;
  };
  return (
    <>
      <div className="row">
        <Button size="small" icon="swap" onClick={() => onChange(count)}>
          {t('desk.plan.snake')}
        </Button>
        <Button size="small" icon="shuffle" onClick={() => onChange(snake(shuffled(Math.random, placed), count))}>
          {t('desk.plan.lot')}
        </Button>
        <small className="muted">{t('desk.plan.dragHint')}</small>
      </div>
      <Skippable count={placed.length}>
        <div className="plan-groups">
          {[...groups, ...(undealt.length > 0 ? [undealt] : [])].map((group, index) => {
            const title = index < count ? t('plan.group', { group: groupName(index) }) : t('desk.plan.undealt');
            return (
              <section
                key={title}
                aria-label={title}
                onDragOver={(event) => event.preventDefault()}
                onDrop={(event) => drop(event, index)}
              >
                <h3 className="caption">
                  {title} · {group.length}
                </h3>
                <ul>
                  {group.map((name) => (
                    <li
                      key={name}
                      draggable
                      onDragStart={() => {
                        dragged.current = name;
                      }}
                    >
                      <Icon name="grip" />
                      <span className="whole-name">{name}</span>
                      <select
                        // The keyboard follows a name into its new group.
                        ref={(select) => {
                          if (!select || moved.current !== name) return;
                          select.focus();
                          moved.current = null;
                        }}
                        aria-label={t('desk.plan.groupOf', { name })}
                        value={index}
                        onChange={({ target }) => {
                          moved.current = name;
                          move(name, Number(target.value));
                        }}
                      >
                        {[...groups.keys()].map((to) => (
                          <option key={to} value={to}>
                            {groupName(to)}
                          </option>
                        ))}
                        {index === count && <option value={index}>–</option>}
                      </select>
                    </li>
                  ))}
                </ul>
              </section>
            );
          })}
        </div>
      </Skippable>
    </>
  );
}
