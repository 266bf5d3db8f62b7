import type { ComponentType, ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Failure, Loaded } from '../ui/Loaded.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { useApi } from './api.ts';
import { logFault } from './faults.ts';
import { useIsFirstPictureShown } from './first-picture.ts';
import { followArrowKeys } from './focus.ts';
import { followMenu } from './menu-commands.ts';
import { isMainWindow, useRoute } from './navigation.ts';
import { onDemand } from './on-demand.tsx';
import { screens } from './screens.ts';
import { speak } from './text.ts';

const MainWindow = onDemand(() => import('./MainWindow.tsx'));

if (isMainWindow) for (const follow of [followArrowKeys, followMenu]) follow();

export function App(): ReactNode {
  const settings = useApi('settings', undefined);
  const system = useApi('systemLanguage', undefined);
  const isUp = useIsFirstPictureShown();
  const { screen, ...params } = useRoute();
  const Shown = screens[screen] as ComponentType<object>;
  // Another tab of a screen keeps its state; another tournament or player does not.
  const key = JSON.stringify({ screen, ...params, tab: undefined, resumeFrom: undefined });
  return (
    <Loaded query={settings}>
      {({ language }) => {
        if (!system.data) return null;
        speak(language === 'system' ? system.data : language);
        return (
          <>
            <ErrorBoundary key={key} FallbackComponent={BrokenScreen} onError={logFault}>
              <Shown {...params} />
            </ErrorBoundary>
            {isMainWindow && isUp && <MainWindow />}
            <Toasts />
          </>
        );
      }}
    </Loaded>
  );
}

function BrokenScreen({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return <Failure error={error} onRetry={resetErrorBoundary} />;
}
