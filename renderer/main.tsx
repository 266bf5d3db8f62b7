import '@fontsource-variable/exo-2/wght.css';
import '@fontsource-variable/exo-2/wght-italic.css';
import './ui/typeface.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import './ui/table.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { askAhead, queryClient } from './app/api.ts';
import { logUncaughtFaults } from './app/faults.ts';

/** A database that takes longer to open, as in a migration, gets a word that it is loading. */
const BLANK_AT_MOST_MS = 300;

logUncaughtFaults();
// With these in hand the first picture is the menu.
const asked = (['settings', 'systemLanguage', 'unfinishedTournament'] as const).map((name) =>
  askAhead(name, undefined),
);
const faces = ['1em', 'italic 1em'].map((face) => document.fonts.load(`${face} "Exo 2 Latin"`));
const waited = new Promise((done) => setTimeout(done, BLANK_AT_MOST_MS));
// An `await` here would make the bundler split what the menu needs into twenty files.
void Promise.race([Promise.all([...asked, ...faces]), waited]).then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  ),
);
