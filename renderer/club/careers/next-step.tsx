import { MapPin, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { divisionAfter } from '../../../core/club/competitions/views/league-marks.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { useWrite } from '../../api/hooks.ts';
import { useStartButton } from '../../game/input/use-start-button.ts';
import { useVenue } from '../../game/play/computer/use-venue.ts';
import { MedalItem, MedalList } from '../../game/show/medal.tsx';
import { Scouting, Speech } from '../../game/show/speech.tsx';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { navigate } from '../../ui/navigation.ts';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import { toastError } from '../../ui/toast.tsx';
import styles from './career.module.css';
import { opponentIn, useOccasion } from './own-fixtures.tsx';

interface BannerProps {
  picture?: ReactNode;
  above?: ReactNode;
  title: string;
  action?: { label: string; icon: typeof Play; onPress(): void };
  children?: ReactNode;
}

function Banner({ picture, above, title, action, children }: BannerProps): ReactNode {
  useStartButton(() => action?.onPress());
  return (
    <section data-theme="dark" className={styles.banner}>
      {picture}
      <div>
        {above && <p className={styles.occasion}>{above}</p>}
        <h2>{title}</h2>
        {children}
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
  const { t } = useTranslation(['career', 'opponents', 'scene']);
  const occasion = useOccasion(career)(fixture);
  const { place, host } = useVenue(fixture.id, fixture.home.players[0]?.computer ?? null);
  const [player] = opponentIn(fixture, career).players;
  if (!player?.computer) return <Banner above={occasion} title={t('unknownNext')} />;
  const level = player.computer;
  const where = [place && t(`scene:places.${place}`), host ? t(`opponents:${host}.table`) : t('ownTable')];
  return (
    <Banner
      picture={<Portrait level={level} />}
      above={
        <>
          {occasion} <MapPin aria-hidden /> {where.filter(Boolean).join(' · ')}
        </>
      }
      title={t('next', { name: player.name })}
      action={{ label: t('play'), icon: Play, onPress: () => navigate(`/play/fixture/${fixture.id}`) }}
    >
      <Speech level={level} when="before" />
      <Scouting level={level} isKnown={career.opponents.some((one) => one.level === level && one.metIn !== null)} />
    </Banner>
  );
}

function SeasonEnd({ career: { id, season, seasons, isSeasonOver, medals } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const language = useLanguage();
  const { mutate, isPending } = useWrite('careers.nextSeason');
  const [ended] = seasons;
  if (!isSeasonOver || !ended) return <Banner title={t('over.waiting')} />;
  const { division, place, moves, wonCup } = ended;
  const number = divisionAfter(division, moves);
  const earned = medals.filter((one) => one.season === season && one.matchId === null);
  const onPress = (): void => void (isPending || mutate({ id, language }, { onError: toastError }));
  return (
    <Banner
      title={t(`over.${moves ?? (place === 1 ? 'champion' : 'stays')}`, { number, place })}
      action={{ label: t('over.next', { number: season + 1 }), icon: Trophy, onPress }}
    >
      {wonCup && <p>{t('over.cup')}</p>}
      {earned.length > 0 && (
        <MedalList>
          {earned.map(({ medal }) => (
            <MedalItem key={medal} medal={medal} earned={t('medals.new')} />
          ))}
        </MedalList>
      )}
    </Banner>
  );
}

/** The one thing to do now: the next match, or the next season. */
export const NextStep = ({ career }: { career: CareerView }): ReactNode =>
  career.next ? <NextMatch career={career} fixture={career.next} /> : <SeasonEnd career={career} />;
