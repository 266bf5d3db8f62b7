import type { ReactNode } from 'react';
import type { PhaseView, TournamentView } from '../../../../core/tournament/view.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { PhaseChoice } from '../PhaseChoice.tsx';
import { Podium } from '../places/Podium.tsx';
import { Bracket, SectionLinks } from './Bracket.tsx';

export function BracketTab({ view, phases }: { view: TournamentView; phases: PhaseView[] }): ReactNode {
  const { podium } = view;
  return (
    <PhaseChoice view={view} phases={phases}>
      {({ bracket, berths }) => (
        <Panel className="desk-playoff">
          {podium && berths.some(({ entrant }) => entrant?.team.id === podium.gold.team.id) && (
            <Podium podium={podium} />
          )}
          <SectionLinks bracket={bracket} />
          <Bracket bracket={bracket} />
        </Panel>
      )}
    </PhaseChoice>
  );
}
