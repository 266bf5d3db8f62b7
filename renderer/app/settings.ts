import type { Settings } from '../../core/settings.ts';
import { attempt } from '../ui/toast.ts';
import { api, queryClient, useApi } from './api.ts';

const QUERY_KEY = ['settings', undefined];

/** The app draws no screen before the settings have come. */
export function useSettings(): Settings {
  return useApi('settings', undefined).data as Settings;
}

/** Shows at once, and is stored behind the scenes. */
export function changeSettings(changed: Partial<Settings>): void {
  const settings = { ...(queryClient.getQueryData(QUERY_KEY) as Settings), ...changed };
  void queryClient.cancelQueries({ queryKey: QUERY_KEY });
  queryClient.setQueryData(QUERY_KEY, settings);
  void attempt(() => api.saveSettings(settings));
}
