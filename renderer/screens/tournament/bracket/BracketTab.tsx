import type { ReactNode } from 'react';
import type { PhaseView, TournamentView } from '../../../../core/tournament/view.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { PhaseChoice } from '../PhaseChoice.tsx';
import { Podium } from '../places/Podium.tsx';
import { Bracket } from './Bracket.tsx';

export function BracketTab({ view: { podium }, phases }: { view: TournamentView; phases: PhaseView[] }): ReactNode {
  return (
    <PhaseChoice phases={phases}>
      {({ bracket, seats }) => (
        <Panel className="desk-playoff">
          {podium && seats.some(({ entrant }) => entrant?.team.id === podium.gold.team.id) && (
            <Podium podium={podium} />
          )}
          <Bracket bracket={bracket} />
        </Panel>
      )}
    </PhaseChoice>
  );
}
