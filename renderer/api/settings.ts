import { useCallback } from 'react';
import { type Settings, type SettingsSection, settingsSchema } from '../../core/api/settings.ts';
import { toastError } from '../ui/toast.tsx';
import { call } from './client.ts';
import { queryClient, useRead } from './hooks.ts';

/** Also what the app runs on while the club's database cannot be opened. */
const DEFAULTS = settingsSchema.parse({});
const QUERY_KEY = ['settings.get', {}];

type Change<Section extends SettingsSection> = (fields: Partial<Settings[Section]>) => void;

/** One section of the stored settings. A change shows at once and is saved in the background. */
export function useSettings<Section extends SettingsSection>(section: Section): [Settings[Section], Change<Section>] {
  const { data = DEFAULTS } = useRead('settings.get', {});
  const change = useCallback<Change<Section>>(
    (fields) => {
      void queryClient.cancelQueries({ queryKey: QUERY_KEY }, { revert: false });
      queryClient.setQueryData<Settings>(QUERY_KEY, (now = DEFAULTS) => ({
        ...now,
        [section]: { ...now[section], ...fields },
      }));
      call('settings.change', { section, fields }).catch(toastError);
    },
    [section],
  );
  return [data[section], change];
}
