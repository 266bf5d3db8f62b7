import './bracket.css';
import type { ReactNode } from 'react';
import type { Series } from '../../../../core/tournament/phases/phase.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { SeriesCard } from './SeriesCard.tsx';
import { closeUp, type Section, sectionsOf } from './sections.ts';

interface BracketProps {
  bracket: readonly Series[];
  /** Shows only this game's round and the next, of its section. */
  around?: Fixture;
}

export function Bracket({ bracket, around }: BracketProps): ReactNode {
  const sections = sectionsOf(bracket);
  // A berth names the series that feeds it, so where no wire shows that, the series need their numbers.
  const numbered = sections.length > 1;
  return (around ? sections.flatMap((section) => closeUp(section, around)) : sections).map((section) => (
    <div key={section.key} id={section.key} className="bracket-section">
      {numbered && <h3>{titleOf(section)}</h3>}
      <div className="bracket">
        {section.columns.map((column, index) => {
          const next = section.columns[index + 1];
          const isRedrawn = next?.[0]?.home.origin.from === 'remaining';
          const wire = !next || isRedrawn ? 'none' : next.length < column.length ? 'joined' : 'straight';
          return (
            <section
              key={headingOf(column)}
              className="bracket-stage"
              data-wire={wire}
              style={{ gridColumn: index + 1 }}
            >
              <h4 className="caption">{headingOf(column)}</h4>
              {column.map((series) => (
                <div key={series.number} className="bracket-branch">
                  <SeriesCard series={series} numbered={numbered} />
                </div>
              ))}
            </section>
          );
        })}
        {section.bronze && (
          <section
            className="bracket-bronze"
            style={{ gridColumn: section.columns.length, gridRow: section.columns.length > 2 ? 1 : 2 }}
          >
            <h4 className="caption">{headingOf([section.bronze])}</h4>
            <SeriesCard series={section.bronze} />
          </section>
        )}
      </div>
    </div>
  ));
}

/** The way around a bracket that takes several windows. */
export function SectionLinks({ bracket }: BracketProps): ReactNode {
  const sections = sectionsOf(bracket);
  if (sections.length < 3) return null;
  return (
    <nav className="row" aria-label={t('desk.bracket.sections')}>
      {sections.map((section) => (
        <Button key={section.key} size="small" onClick={() => document.getElementById(section.key)?.scrollIntoView()}>
          {titleOf(section)}
        </Button>
      ))}
    </nav>
  );
}

function titleOf({ tree, part, parts, rounds }: Section): string {
  const whole = t(`desk.bracket.${tree}`);
  const name = rounds ? t('desk.bracket.rounds', { name: whole, ...rounds }) : whole;
  return parts > 1 ? t('desk.bracket.part', { name, part, parts }) : name;
}

export function headingOf([series]: readonly Series[]): string {
  if (!series) return '';
  const { stage, column, bestOf } = series;
  const name =
    stage === 'winners' || stage === 'losers'
      ? t('desk.round', { round: column })
      : t(stage === 'quarterfinal' || stage === 'semifinal' ? `desk.stages.${stage}` : `app.stage.${stage}`);
  return bestOf > 1 ? `${name} · ${t('desk.bestOf', { games: bestOf })}` : name;
}
