import { leadersOfRace, type SeasonRow, type SeasonView, winnersOf } from '../../../core/season/ranking.ts';
import { countingText } from '../../../core/season/season.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { type Page, wide } from './frame.ts';
import { type Content, html, type Markup } from './html.ts';

const CHART = { width: 360, height: 220, left: 40, right: 14, top: 12, bottom: 24 };
const MOST_LABELS = 10;

export function seasonPage(t: Translate, season: SeasonView): Page {
  const { name, rows, evenings } = season;
  const listed = evenings.map(
    (evening, index) => html`<tr><td class="headline">${index + 1}</td>
      <th scope="row" class="name">${evening.name}<br><small>${winnersOf(t, evening)}</small></th>
      <td class="muted">${evening.day}</td></tr>`,
  );
  return {
    title: name,
    subtitle: countingText(t, season),
    people: rows.map((row, id) => ({
      id,
      name: row.name,
      card: html`<p>${t('hall.page.standing', { table: name, rank: row.rank, count: row.points })}</p>`,
    })),
    sections: [
      { id: 'ranking', content: rows.length > 0 && ranking(t, season) },
      { id: 'race', content: rows.length > 0 && race(t, leadersOfRace(season)) },
      {
        id: 'evenings',
        content: listed.length > 0 && html`<div class="card"><table><tbody>${listed}</tbody></table></div>`,
      },
    ],
  };
}

function ranking(t: Translate, { rows, evenings, best }: SeasonView): Markup {
  const table = html`<table><thead><tr><th scope="col">#</th><th scope="col" class="name">${t('club.members.name')}</th>
    <th scope="col">${t('desk.table.points.short')}</th>
    ${evenings.map(({ name }, index) => html`<th scope="col"><abbr title="${name}">${index + 1}</abbr></th>`)}
    </tr></thead><tbody>${rows.map(
      ({ rank, name, points, results }, id) => html`<tr data-who="${id}"><td class="headline">${rank}</td>
        <th scope="row" class="name">${name}</th><td class="key">${points}</td>
        ${results.map((result) => html`<td>${result?.dropped ? html`<s class="muted">(${result.points})</s>` : result?.points}</td>`)}</tr>`,
    )}</tbody></table>`;
  return html`<div class="card">${wide(t('hall.page.section.ranking'), table)}
    ${best !== null && html`<p class="muted">${t('hall.page.dropped')}</p>`}</div>`;
}

/** The leaders' points after each evening, from nothing before the first. */
function race(t: Translate, leaders: readonly SeasonRow[]): Content {
  const { width, height, left, right, top, bottom } = CHART;
  const evenings = leaders[0]?.race.length ?? 1;
  const most = Math.max(1, leaders[0]?.points ?? 0);
  const x = (evening: number): number => Math.round(left + ((width - left - right) * evening) / evenings);
  const y = (points: number): number => Math.round(height - bottom - ((height - top - bottom) * points) / most);
  const step = Math.ceil(evenings / MOST_LABELS);
  return html`<div class="card"><svg class="race" viewBox="0 0 ${width} ${height}" role="img" aria-label="${t('hall.page.section.race')}">
    ${[0, Math.round(most / 2), most].map(
      (points) => html`<line x1="${left}" x2="${x(evenings)}" y1="${y(points)}" y2="${y(points)}"/>
        <text x="${left - 6}" y="${y(points) + 4}" text-anchor="end">${points}</text>`,
    )}${Array.from({ length: Math.floor(evenings / step) }, (_, index) => (index + 1) * step).map(
      (evening) => html`<text x="${x(evening)}" y="${height - 6}" text-anchor="middle">${evening}</text>`,
    )}${leaders
      .map(
        (row, line) =>
          html`<polyline class="c${line}" points="${[0, ...row.race].map((points, evening) => `${x(evening)},${y(points)} `)}"/>`,
      )
      .reverse()}</svg>
    <ul class="legend">${leaders.map(({ name }, line) => html`<li class="c${line}">${name}</li>`)}</ul></div>`;
}
