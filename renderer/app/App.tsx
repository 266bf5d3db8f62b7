import type { ComponentType, ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Failure, Loaded } from '../ui/Loaded.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { useApi } from './api.ts';
import { logFault } from './faults.ts';
import { MainWindow } from './MainWindow.tsx';
import { isMainWindow, useRoute } from './navigation.ts';
import { screens } from './screens.ts';
import { speak } from './text.ts';

export function App(): ReactNode {
  const settings = useApi('settings', undefined);
  const system = useApi('systemLanguage', undefined);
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
            {isMainWindow && <MainWindow />}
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
