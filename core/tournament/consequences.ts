import { teamName } from '../text/team-name.ts';
import type { Translate } from '../text/translate.ts';
import { gameLine } from './game-line.ts';
import type { Leaving } from './leaving.ts';
import type { TournamentState } from './state.ts';
import { type Entrant, type Fixture, isOpen, isPlayed, type PlayedFixture, pairKey } from './tournament.ts';

/** A longer list of games or places is cut short. */
const MOST_LISTED = 12;

/** What a withdrawal, or a return, would do. */
export interface Consequences extends Leaving {
  /** Played games that stop counting, and those that count again. */
  annulled: PlayedFixture[];
  restored: PlayedFixture[];
  forfeited: PlayedFixture[];
  /** Open games that will not be played, and those that take their place. */
  dropped: Fixture[];
  added: Fixture[];
  /** Played games that are set aside. */
  outdated: PlayedFixture[];
  /** Phases that get another number of entrants. */
  resized: { phase: string; from: number; to: number }[];
  /** Final places that were settled. `to` is null where it is open again. */
  places: { entrant: Entrant; from: number; to: number | null }[];
  /** Null where the title is not touched. */
  champion: { from: Entrant | null; to: Entrant | null } | null;
}

export function consequencesOf(leaving: Leaving, before: TournamentState, after: TournamentState): Consequences {
  const [then, now] = [gamesByKey(before), gamesByKey(after)];
  const only = (games: Map<string, Fixture>, others: Map<string, Fixture>): Fixture[] =>
    [...games].flatMap(([key, game]) => (others.has(key) ? [] : [game]));
  const lost = uncounted(before, after);
  const outdated = new Set(after.outdated.map(({ result }) => result.matchId));
  const placesNow = new Map(after.places.map(({ entrant, place }) => [entrant.seed, place]));
  const [from = null, to = null] = [before.podium?.gold, after.podium?.gold];
  return {
    ...leaving,
    annulled: lost.filter(({ result }) => !outdated.has(result.matchId)),
    restored: uncounted(after, before),
    forfeited: [...now].flatMap(([key, game]) =>
      isPlayed(game) && game.result.matchId === null && !then.get(key)?.result ? [game] : [],
    ),
    dropped: only(then, now).filter(isOpen),
    added: [...now].flatMap(([key, game]) => (isOpen(game) && (then.get(key)?.result || !then.has(key)) ? [game] : [])),
    outdated: after.outdated,
    resized: after.phases.flatMap(({ name, berths }, index) => {
      const size = before.phases[index]?.berths.length ?? 0;
      return size === berths.length ? [] : [{ phase: name, from: size, to: berths.length }];
    }),
    places: before.places.flatMap(({ entrant, place }) => {
      const moved = placesNow.get(entrant.seed) ?? null;
      return place !== null && place !== moved ? [{ entrant, from: place, to: moved }] : [];
    }),
    champion: from?.seed === to?.seed ? null : { from, to },
  };
}

/** Whether it takes back something that was settled: a result, a place, the title or a draw. */
export function undoesAnything({ annulled, outdated, places, champion, redrawn }: Consequences): boolean {
  return annulled.length + outdated.length + places.length + redrawn.length > 0 || champion !== null;
}

/** In sentences, the weightiest first, each with the games or places that it is about. */
export function consequenceLines(t: Translate, all: Consequences): { text: string; items: string[] }[] {
  const name = (entrant: Entrant): string => teamName(t, entrant.team);
  const line = (text: string, items: string[] = []): { text: string; items: string[] } => {
    const more = items.length > MOST_LISTED ? [t('plan.leaving.more', { count: items.length - MOST_LISTED })] : [];
    return { text, items: [...items.slice(0, MOST_LISTED), ...more] };
  };
  const { champion, places, withdrawal } = all;
  const team = name(all.entrant);
  const moves = places.map(({ entrant, from, to }) => `${name(entrant)}: ${from} → ${to ?? '?'}`);
  return [
    line(t(`plan.leaving.effect.${all.effect}`, { team })),
    ...(withdrawal && withdrawal.games !== all.asked ? [line(t('plan.leaving.keptInstead'))] : []),
    ...(champion?.from ? [line(t('plan.leaving.titleLost', { team: name(champion.from) }))] : []),
    ...(champion?.to ? [line(t('plan.leaving.titleWon', { team: name(champion.to) }))] : []),
    ...(all.redrawn.length > 0 ? [line(t('plan.leaving.redrawn'))] : []),
    ...all.resized.map((sizes) => line(t('plan.leaving.resized', sizes))),
    ...(['outdated', 'annulled', 'restored', 'forfeited', 'dropped', 'added'] as const).flatMap((kind) => {
      const games = all[kind].map((game) => gameLine(t, game));
      return games.length > 0 ? [line(t(`plan.leaving.games.${kind}`, { games: games.length }), games)] : [];
    }),
    ...(moves.length > 0 ? [line(t('plan.leaving.places'), moves)] : []),
  ];
}

/** The stored results that count in one state and not in the other. */
function uncounted(state: TournamentState, other: TournamentState): PlayedFixture[] {
  const counted = new Set(other.fixtures.map(({ result }) => result?.matchId));
  return state.fixtures.filter(isPlayed).filter(({ result }) => result.matchId && !counted.has(result.matchId));
}

/** A game is its pair's first, second… in a stage, whatever its id and round. */
function gamesByKey({ fixtures }: TournamentState): Map<string, Fixture> {
  const meetings = Map.groupBy(
    fixtures.filter(({ annulled }) => !annulled),
    (game) => `${game.phase} ${game.stage} ${pairKey(game)}`,
  );
  return new Map([...meetings].flatMap(([key, games]) => games.map((game, index) => [`${key} ${index}`, game])));
}
