import type { TFunction } from 'i18next';
import { call } from '../../api/client.ts';
import { ask } from '../../ui/ask.tsx';

export async function beginRehearsal(id: number, name: string, t: TFunction<'rehearsal'>): Promise<void> {
  if (await ask({ title: t('question', { name }), text: t('explanation'), yes: t('begin') }))
    await call('rehearsal.begin', { id });
}
