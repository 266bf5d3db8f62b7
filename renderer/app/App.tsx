import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import type { Route } from '../../core/route.ts';
import HomeScreen from '../screens/home/HomeScreen.tsx';
import { Failure, Loaded } from '../ui/Loaded.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { useApi } from './api.ts';
import { logFault } from './faults.ts';
import { useIsFirstPictureShown } from './first-picture.ts';
import { followFocusKeys } from './focus.ts';
import { followMenu } from './menu-commands.ts';
import { isMainWindow } from './navigation.ts';
import { onDemand } from './on-demand.tsx';
import { ShownRoute, useFollowedRoute } from './shown-route.ts';
import { speak } from './text.ts';

const InnerScreen = onDemand(() => import('./InnerScreen.tsx'));
// Each of these has a window of its own, and restyles the whole page.
const BoardScreen = onDemand(() => import('../screens/board/BoardScreen.tsx'));
const PaperScreen = onDemand(() => import('../screens/paper/PaperScreen.tsx'));
const MainWindow = onDemand(() => import('./MainWindow.tsx'));

if (isMainWindow) for (const follow of [followFocusKeys, followMenu]) follow();

export function App(): ReactNode {
  const settings = useApi('settings', undefined);
  const system = useApi('systemLanguage', undefined);
  const isUp = useIsFirstPictureShown();
  const route = useFollowedRoute();
  return (
    <Loaded query={settings}>
      {({ language }) => {
        if (!system.data) return null;
        speak(language === 'system' ? system.data : language);
        return (
          <>
            <ErrorBoundary key={subjectOf(route)} FallbackComponent={BrokenScreen} onError={logFault}>
              <ShownRoute value={route}>{screenAt(route)}</ShownRoute>
            </ErrorBoundary>
            {isMainWindow && isUp && <MainWindow />}
            <Toasts />
          </>
        );
      }}
    </Loaded>
  );
}

/** A screen keeps its state while this stays: on another tab, but not for another tournament or player. */
function subjectOf(route: Route): string {
  // Its pupil is typed on the screen itself.
  if (route.screen === 'trainer') return route.screen;
  return JSON.stringify({ ...route, tab: undefined, resumeFrom: undefined });
}

function screenAt(route: Route): ReactNode {
  if (route.screen === 'home') return <HomeScreen />;
  if (route.screen === 'board') return <BoardScreen {...route} />;
  if (route.screen === 'paper') return <PaperScreen {...route} />;
  return <InnerScreen {...route} />;
}

function BrokenScreen({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return <Failure error={error} onRetry={resetErrorBoundary} />;
}
