import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlayerTraces } from '../../../core/api/players.ts';
import type { Player } from '../../../core/club/people/player.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { forgetAllDrafts } from '../../ui/draft.ts';
import { navigate } from '../../ui/navigation.ts';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';

const MOST_TEXTS = 6;

function Traces({ traces: { matches, hasCareer, hasSite, drawnInto, texts } }: { traces: PlayerTraces }): ReactNode {
  const { t } = useTranslation('players', { keyPrefix: 'delete' });
  const sentences = [
    ...(matches > 0 ? [t('matches', { count: matches })] : []),
    ...drawnInto.map((name) => t('drawnInto', { name })),
    ...(hasCareer ? [t('career')] : []),
    ...(hasSite ? [t('site')] : []),
  ];
  return (
    <>
      {sentences.length > 0 && <p>{sentences.join(' ')}</p>}
      {texts.length > 0 && (
        <Notice tone="warning" title={t('texts')}>
          {texts.slice(0, MOST_TEXTS).map((text) => (
            <div key={text}>{text}</div>
          ))}
          {texts.length > MOST_TEXTS && t('more', { more: texts.length - MOST_TEXTS })}
        </Notice>
      )}
    </>
  );
}

export function DeletePlayerDialog({ player: { id, name } }: { player: Player }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const close = useClose();
  const deleting = useWrite('players.delete');
  const traces = useRead('players.traces', { id });
  const onSuccess = (): void => {
    // A form that was left open may still hold the name, and saving it would bring the player back.
    forgetAllDrafts();
    toast(t('delete.done'), { tone: 'success' });
    close();
    navigate('/players');
  };
  return (
    <Dialog
      title={t('delete.title', { name })}
      write={deleting}
      error={deleting.isIdle ? traces.error : null}
      submit={{
        label: t('common:delete'),
        isDanger: true,
        isDisabled: !traces.data,
        onSubmit: () => deleting.mutate({ id }, { onSuccess }),
      }}
    >
      <p>{t('delete.text')}</p>
      {traces.data && <Traces traces={traces.data} />}
    </Dialog>
  );
}
