import { BEST_RATING } from '../match/setup.ts';
import { pick, seededRandom, seedFrom, shuffled } from '../random.ts';
import { lineOf, overall } from '../teams/squad.ts';
import type { PlayerFields, Position } from '../teams/team.ts';
import type { Language } from '../text/translate.ts';
import type { ByDivision, Division } from './league.ts';
import { playerNamer } from './names.ts';
import { madeUpPlayer, ratingNear, SKILLS, strengthOf, withinRatings } from './players.ts';

export const PROSPECT_KINDS = ['ready', 'talent', 'specialist'] as const;
type ProspectKind = (typeof PROSPECT_KINDS)[number];

export interface Prospect extends PlayerFields {
  kind: ProspectKind;
  potential: number;
}

/** The least that a division's name attracts. A squad that is better than this attracts its own kind. */
const DIVISION_APPEAL: ByDivision<number> = { 1: 68, 2: 58, 3: 50 };

/** In rating points: how far above the club's level he is today, and how much further he can grow. */
const PROMISE: Record<ProspectKind, { today: number; room: number }> = {
  ready: { today: 12, room: 5 },
  talent: { today: -2, room: BEST_RATING },
  specialist: { today: 0, room: 16 },
};
/** What a specialist has on top in his one skill. */
const SPECIALITY_POINTS = 22;

interface Summer {
  seed: number;
  language: Language;
  /** The season that has ended. */
  season: number;
  /** Where the club plays next. */
  division: Division;
  squad: readonly PlayerFields[];
}

/** Three choices, each best in its own way: good today, great one day, or outstanding in one skill. */
export function prospectsOf({ seed, language, season, division, squad }: Summer): Prospect[] {
  const random = seededRandom(seedFrom('prospects', seed, season));
  const nextName = playerNamer(
    random,
    language,
    squad.map(({ name }) => name),
  );
  const level = Math.max(DIVISION_APPEAL[division], strengthOf(squad));
  // A goalie has one rating, so the specialist, who comes last, is always a skater.
  const positions: Position[] = [...shuffled<Position>(random, ['G', 'D', 'F']).slice(0, 2), 'F'];
  return PROSPECT_KINDS.map((kind, index) => {
    const { today, room } = PROMISE[kind];
    const player = madeUpPlayer(
      random,
      nextName(),
      positions[index] ?? 'F',
      ratingNear(random, level + today, 2),
      squad,
    );
    if (kind === 'specialist') {
      const skill = pick(random, SKILLS);
      player.ratings[skill] = withinRatings(player.ratings[skill] + SPECIALITY_POINTS);
    }
    return { ...player, kind, potential: withinRatings(Math.round(overall(player) + room)) };
  });
}

/** A goalie makes way for a goalie and a skater for a skater, so the nine can always be rotated. */
export function canReplace(prospect: PlayerFields, member: PlayerFields): boolean {
  return (prospect.position === 'G') === (member.position === 'G');
}

/** A rival takes the prospect who betters most the weakest of his line, if any does. */
export function rivalsSigning<Member extends PlayerFields>(
  prospects: readonly Prospect[],
  squad: readonly Member[],
): { prospect: Prospect; leaving: Member } | undefined {
  const gainOf = ({ prospect, leaving }: { prospect: Prospect; leaving: Member }): number =>
    overall(prospect) - overall(leaving);
  return prospects
    .flatMap((prospect) =>
      squad
        .filter(({ position }) => lineOf(position) === lineOf(prospect.position))
        .map((leaving) => ({ prospect, leaving })),
    )
    .filter((signing) => gainOf(signing) > 0)
    .sort((a, b) => gainOf(b) - gainOf(a))[0];
}
