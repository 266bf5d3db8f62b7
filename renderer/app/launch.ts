import { askAhead } from './api.ts';

/** A database that takes longer to open, as in a migration, gets a word that it is loading. */
const BLANK_AT_MOST_MS = 300;

const asked = (['settings', 'systemLanguage', 'unfinishedTournament'] as const).map((name) =>
  askAhead(name, undefined),
);
const faces = ['1em', 'italic 1em'].map((face) => document.fonts.load(`${face} "Exo 2 Latin"`));

/** With these in hand the first picture is the menu. */
export const menuIsReady: Promise<unknown> = Promise.race([
  Promise.all([...asked, ...faces]),
  new Promise((done) => setTimeout(done, BLANK_AT_MOST_MS)),
]);
