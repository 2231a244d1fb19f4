import { Download, X } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../api/settings.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress.tsx';
import { ignoreSecondClick } from '../../ui/second-click.ts';
import { probeGraphics } from '../scene/drawing/graphics-card.ts';
import { useCalm } from '../scene/use-calm.ts';
import { CameraControls, TimeControls } from './controls.tsx';
import type { Reel } from './reel.ts';
import { Screening } from './screening.ts';
import { Scrubber } from './scrubber.tsx';
import { Stage } from './stage.tsx';
import { useClip } from './use-clip.ts';
import styles from './viewer.module.css';

function Preview({ canvas }: { readonly canvas: HTMLCanvasElement }): ReactNode {
  const show = useCallback((frame: HTMLElement | null) => frame?.append(canvas), [canvas]);
  return <div ref={show} aria-hidden className={styles.preview} />;
}

/** While a clip is being made, its frames take the table's place, which leaves the machine to the clip. */
export function Viewer({ reel }: { readonly reel: Reel }): ReactNode {
  const { t } = useTranslation(['viewer', 'common']);
  const settings = { ...useSettings('scene')[0], ...reel.venue };
  const language = useLanguage();
  const calm = useCalm(settings.motion);
  const [screening] = useState(() => new Screening(reel));
  const [hasPicture] = useState(() => probeGraphics() !== 'missing');
  const [isFresh, setIsFresh] = useState(true);
  const clip = useClip();
  useEffect(() => {
    screening.calm = calm;
  }, [screening, calm]);

  function save(): void {
    screening.pause();
    setIsFresh(false);
    void clip.save({ reel, orbit: screening.store.getState().orbit, settings, calm, language });
  }

  const isMaking = clip.share !== null;
  return (
    <>
      <div className={styles.stage}>
        {isMaking ? <Preview canvas={clip.canvas} /> : <Stage reel={reel} screening={screening} settings={settings} />}
      </div>
      {hasPicture && (
        <div className={styles.controls}>
          <ErrorNotice error={clip.error} />
          {!isMaking && <Scrubber screening={screening} />}
          <div className={styles.row}>
            {clip.share === null ? (
              <>
                <TimeControls screening={screening} takesFocus={isFresh} />
                <CameraControls screening={screening} />
              </>
            ) : (
              <div className={styles.grows}>
                <ProgressBar label={t('clip.making')} share={clip.share} />
              </div>
            )}
            <Button
              icon={isMaking ? X : Download}
              onClickCapture={ignoreSecondClick}
              onPress={isMaking ? clip.cancel : save}
            >
              {t(isMaking ? 'common:cancel' : 'clip.save')}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
