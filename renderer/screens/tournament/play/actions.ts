import type { Scope } from '../../../../core/tournament/scope.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import { api, useApi } from '../../../app/api.ts';
import { currentRoute, navigate } from '../../../app/navigation.ts';
import { attempt } from '../../../ui/toast.ts';

export function playGame({ id }: Fixture): void {
  void attempt(async () => {
    const sheet = await api.fixtureSheet({ fixtureId: id });
    // A double click opens one match.
    if (currentRoute().screen === 'tournament') navigate({ screen: 'match', sheet });
  });
}

export function simulate(tournamentId: number, scope: Scope): void {
  void attempt(() => api.startSimulation({ tournamentId, scope }));
}

export function useIsSimulating(tournamentId: number): boolean {
  return useApi('simulation', { tournamentId }).data?.state === 'running';
}
