import { Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { divisionAfter } from '../../../core/club/competitions/views/league-marks.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { useWrite } from '../../api/hooks.ts';
import { useStartButton } from '../../game/input/use-start-button.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { navigate } from '../../ui/navigation.ts';
import { toastError } from '../../ui/toast.tsx';
import styles from './career.module.css';
import { opponentIn, useOccasion } from './own-fixtures.tsx';

interface BannerProps {
  above?: string;
  title: string;
  text?: string | null;
  action?: { label: string; icon: typeof Play; onPress(): void } | null;
}

function Banner({ above, title, text, action }: BannerProps): ReactNode {
  useStartButton(() => action?.onPress());
  return (
    <section data-theme="dark" className={styles.banner}>
      <div>
        <p>{above}</p>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {action && (
        <Button autoFocus variant="primary" size="large" icon={action.icon} onPress={action.onPress}>
          {action.label}
        </Button>
      )}
    </section>
  );
}

function NextMatch({ career, fixture }: { career: CareerView; fixture: FixtureView }): ReactNode {
  const { t } = useTranslation(['career', 'common']);
  const [player] = opponentIn(fixture, career).players;
  const play = { label: t('play'), icon: Play, onPress: () => navigate(`/play/fixture/${fixture.id}`) };
  return (
    <Banner
      above={useOccasion(career)(fixture)}
      title={player ? t('next', { name: player.name }) : t('unknownNext')}
      text={player?.computer && t(`common:levelStyles.${player.computer}`)}
      action={player && play}
    />
  );
}

function SeasonEnd({ career: { id, season, seasons, isSeasonOver } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const language = useLanguage();
  const { mutate, isPending } = useWrite('careers.nextSeason');
  const [ended] = seasons;
  if (!isSeasonOver || !ended) return <Banner title={t('over.waiting')} />;
  const { division, place, moves, wonCup } = ended;
  const number = divisionAfter(division, moves);
  const onPress = (): void => void (isPending || mutate({ id, language }, { onError: toastError }));
  return (
    <Banner
      title={t(`over.${moves ?? (place === 1 ? 'champion' : 'stays')}`, { number, place })}
      text={wonCup ? t('over.cup') : null}
      action={{ label: t('over.next', { number: season + 1 }), icon: Trophy, onPress }}
    />
  );
}

/** The one thing to do now: the next match, or the next season. */
export const NextStep = ({ career }: { career: CareerView }): ReactNode =>
  career.next ? <NextMatch career={career} fixture={career.next} /> : <SeasonEnd career={career} />;
