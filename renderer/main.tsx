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
import { queryClient } from './app/api.ts';
import { logUncaughtFaults } from './app/faults.ts';
// First, so that the answers are on their way while the rest of the script runs.
import { menuIsReady } from './app/launch.ts';

logUncaughtFaults();
// An `await` here would make the bundler split what the menu needs into twenty files.
void menuIsReady.then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  ),
);
