import { z } from 'zod';
import { idSchema, storedNameSchema } from '../teams/team.ts';
import { AWARDS } from './awards.ts';
import { type Honours, type InTournament, MEDALS } from './pages.ts';

export const prizeWinnerSchema = z.union([
  z.object({ teamId: idSchema }),
  z.object({ person: storedNameSchema }),
  z.object({ playerId: idSchema }),
]);
export type PrizeWinner = z.infer<typeof prizeWinnerSchema>;

/** One kind of award or medal that somebody holds. */
export interface Prize {
  name: keyof Honours['awards'] | keyof Honours['podium'];
  /** The latest first. */
  won: InTournament[];
}

type Medallist = NonNullable<Honours['podium']['gold']>;

export function medalsIn(
  honours: readonly Honours[],
  isOurs: (medallist: Medallist, tournamentId: number) => boolean,
): Prize[] {
  return held(MEDALS, honours, (medal, { podium, tournamentId }) => {
    const medallist = podium[medal];
    return medallist !== null && isOurs(medallist, tournamentId);
  });
}

export function awardsTo(playerId: number, honours: readonly Honours[]): Prize[] {
  return held([...AWARDS, 'allStar' as const], honours, (award, { awards }) =>
    awards[award].some((winner) => winner.playerId === playerId),
  );
}

function held<Name extends Prize['name']>(
  names: readonly Name[],
  honours: readonly Honours[],
  isWon: (name: Name, entry: Honours) => boolean,
): Prize[] {
  return names.flatMap((name) => {
    const won = honours.filter((entry) => isWon(name, entry));
    const where = won.map(({ tournamentId, tournament, kind }) => ({ tournamentId, tournament, kind }));
    return won.length === 0 ? [] : { name, won: where };
  });
}
