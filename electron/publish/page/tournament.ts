import type { Clock } from '../../../core/hall/clock.ts';
import { currentTurn, type Turn, turnsOf } from '../../../core/hall/turns.ts';
import { SIDES } from '../../../core/match/sides.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { stageName } from '../../../core/tournament/names.ts';
import type { Placing } from '../../../core/tournament/places.ts';
import { gamesToCome } from '../../../core/tournament/scope.ts';
import { type Entrant, type Fixture, isPlayed } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import type { Findable, Page } from './frame.ts';
import { allGames, entrantName, nowPlaying } from './games.ts';
import { type Content, html, type Markup } from './html.ts';
import { phaseTables } from './phases.ts';

export function tournamentPage(t: Translate, view: TournamentView, clock: Clock | null, stars: Content): Page {
  const turns = turnsOf(view);
  const turn = currentTurn(turns, clock);
  const played = view.fixtures.filter(isPlayed).length;
  const progress = t('sharing.progress', { played, count: played + gamesToCome(view, 'all') });
  const places = { id: 'places', content: placesOf(t, view.places) } as const;
  return {
    title: view.name,
    subtitle: progress,
    people: findables(t, view, turn),
    sections: [
      view.finished ? places : { id: 'now', content: nowPlaying(t, view, turns, turn) },
      { id: 'tables', content: phaseTables(t, view) },
      { id: 'games', content: allGames(t, view) },
      ...(view.finished ? [] : [places]),
      { id: 'stars', content: stars },
    ],
  };
}

function findables(t: Translate, view: TournamentView, turn: Turn | null): Findable[] {
  // As in the hall, a game that was put off comes last.
  const isPutOff = (game: Fixture): number => Number(Number(game.turn) < (turn?.number ?? 0));
  const next = new Map<Entrant, Fixture>();
  for (const game of view.next.toSorted((a, b) => isPutOff(a) - isPutOff(b)).reverse())
    for (const side of SIDES) next.set(game[side], game);
  const standing = new Map<Entrant, string>();
  for (const phase of view.phases)
    for (const { name: group, standings } of phase.groups)
      for (const { entrant, rank, points } of standings.filter(({ played, unranked }) => played > 0 && !unranked)) {
        const table = stageName(t, { phaseName: phase.name, group, stage: 'group' });
        standing.set(entrant, t('hall.page.standing', { table, rank, count: points }));
      }
  return view.places.map(({ entrant, place }) => {
    const game = next.get(entrant);
    const waiting = t(entrant.withdrawal ? 'desk.table.withdrawn' : 'hall.page.noGameYet');
    const card = [
      game
        ? nextGame(t, game, entrant, view.venue === 'tables' ? turn : null)
        : html`<p><strong>${place ? t('hall.page.finalPlace', { place }) : waiting}</strong></p>`,
      standing.has(entrant) && html`<p class="muted">${standing.get(entrant)}</p>`,
      html`<details id="own-${entrant.team.id}"><summary>${t('hall.page.ownGames')}</summary><ul class="games"></ul></details>`,
    ];
    return { id: entrant.team.id, name: entrantName(t, entrant), card };
  });
}

function nextGame(t: Translate, game: Fixture, entrant: Entrant, now: Turn | null): Markup {
  const ahead = Number(game.turn) - (now?.number ?? 0);
  const soon =
    ahead > 0 ? t('hall.page.turnsAhead', { count: ahead }) : t(ahead === 0 ? 'hall.page.now' : 'hall.page.putOff');
  const when = now ? `${t('hall.turn', { turn: game.turn })} · ${soon}` : t('hall.page.nextGame');
  return html`<div class="next">${
    now &&
    html`<div class="table"><span class="caption">${t('hall.table')}</span> <span class="headline">${game.table}</span></div>`
  }<div><span class="caption">${when}</span>
    <strong>${t('hall.page.against', { name: entrantName(t, game.home === entrant ? game.away : game.home) })}</strong>
    <small>${stageName(t, game)}</small></div></div>`;
}

/** Those that no game can change any more. */
function placesOf(t: Translate, places: readonly Placing[]): Content {
  const rows = places
    .filter(({ place }) => place !== null)
    .map(
      ({ place, medal, entrant }) => html`<tr data-who="${entrant.team.id}">
        <td class="headline"><span${medal && html` class="medal ${medal}"`}>${place}</span></td>
        <th scope="row" class="name">${entrantName(t, entrant)}</th></tr>`,
    );
  const label = t('hall.page.section.places');
  return rows.length > 0 && html`<div class="card"><table aria-label="${label}"><tbody>${rows}</tbody></table></div>`;
}
