import { api } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { attempt } from '../../ui/toast.ts';

let isStarting = false;

export async function startSixTeams(): Promise<void> {
  // A double click starts one tournament.
  if (isStarting) return;
  isStarting = true;
  await attempt(async () => navigate({ screen: 'tournament', tournamentId: await api.startDefaultTournament() }));
  isStarting = false;
}
