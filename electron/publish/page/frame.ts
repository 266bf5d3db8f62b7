import { createHash } from 'node:crypto';
import { fold } from '../../../core/text/fold.ts';
import type { Language, Translate } from '../../../core/text/translate.ts';
import { type Content, html, Markup } from './html.ts';
import { runInBrowser } from './script.ts';
import { STYLE } from './style.ts';

/** By this a file is known as one of these pages. */
export const GENERATOR = '<meta name="generator" content="Shaibu">';

const SCRIPT = `(${runInBrowser})()`;
const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const POLICY = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'`;

export interface Section {
  id: 'now' | 'tables' | 'games' | 'places' | 'stars' | 'ranking' | 'race' | 'evenings';
  /** Without any, the section is left out. */
  content: Content;
}

/** What "find me" says of one entrant. `id` is among the `data-who` of their rows and games. */
export interface Findable {
  id: number;
  name: string;
  card: Content;
}

export interface Page {
  title: string;
  subtitle: string;
  people: Findable[];
  sections: Section[];
}

/** A `live` page asks its server for each change. What a change replaces is marked `data-part`. */
export function framed(t: Translate, language: Language, page: Page, live: boolean): string {
  const sections = page.sections.filter(({ content }) => (Array.isArray(content) ? content.some(Boolean) : content));
  return html`<!doctype html>
    <html lang="${language}"><head><meta charset="utf-8">${new Markup(GENERATOR)}
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="dark light">
    <link rel="icon" href="data:,"><title>${page.title}</title><style>${new Markup(STYLE)}</style></head>
    <body${live && html` data-live`}>
    <header data-part="head"><h1>${page.title}</h1><p>${page.subtitle}</p></header>
    <nav data-part="nav"><a href="#me">${t('hall.page.me')}</a>
      ${sections.map(({ id }) => html`<a href="#${id}">${t(`hall.page.section.${id}`)}</a>`)}</nav>
    <main>
      ${live && html`<p id="offline" role="status" hidden>${t('hall.page.offline')}</p>`}
      <section id="me"><h2><label for="find">${t('hall.page.findMe')}</label></h2>
        <input id="find" type="search" autocomplete="off" spellcheck="false" placeholder="${t('hall.page.yourName')}" hidden>
        <p id="nobody" hidden>${t('club.members.nobody')}</p>
        <div id="people" data-part="people">${page.people.map(personOf)}</div></section>
      <div data-part="sections">${sections.map(
        ({ id, content }) => html`<section id="${id}"><h2>${t(`hall.page.section.${id}`)}</h2>${content}</section>`,
      )}</div>
    </main>
    <footer>Shaibu</footer><script>${new Markup(SCRIPT)}</script></body></html>`.text;
}

/** Where scripts do not run, as in a mail's preview, everyone is listed, to be opened by hand. */
function personOf({ id, name, card }: Findable): Markup {
  return html`<details class="card person" data-id="${id}" data-key="${fold(name)}"><summary>${name}</summary>${card}</details>`;
}

/** A table or picture that may be wider than a phone. */
export function wide(label: string, content: Content): Markup {
  return html`<div class="wide" role="group" aria-label="${label}" tabindex="0">${content}</div>`;
}
