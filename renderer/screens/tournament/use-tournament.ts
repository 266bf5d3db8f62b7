import type { UseQueryResult } from '@tanstack/react-query';
import { viewOfPacked } from '../../../core/tournament/packed.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { type QueryOptions, useApi } from '../../app/api.ts';

export function useTournament(tournamentId: number, options?: QueryOptions): UseQueryResult<TournamentView> {
  return useApi('tournament', { tournamentId }, { ...options, select: viewOfPacked });
}
