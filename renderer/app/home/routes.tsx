import { Bot, GraduationCap, Medal, PartyPopper, Play, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { CarryOnOffer } from '../../club/safety/carry-on.tsx';
import { CopyOffer, CopyStopped } from '../../club/safety/second-copy.tsx';
import { useStartButton } from '../../game/input/use-start-button.ts';
import { ResumeNotice } from '../../game/play/resume-notice.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { AgendaCard } from './agenda-card.tsx';
import { BestRated, LatestCompetitions } from './club-cards.tsx';
import styles from './home.module.css';
import { SampleNotice, SampleOffer } from './sample-club.tsx';

export default function HomeScreen(): ReactNode {
  const { t } = useTranslation(['home', 'career']);
  const career = useRead('careers.list', {}).data?.[0];
  useStartButton(() => navigate('/play'));
  return (
    <div className={styles.home}>
      <header data-theme="dark" className={styles.hero}>
        <h1>{t('title')}</h1>
        <p>{t('lead')}</p>
        <Row>
          <ButtonLink href="/play" variant="primary" size="large" icon={Play}>
            {t('play')}
          </ButtonLink>
          <ButtonLink href="/party" size="large" icon={PartyPopper}>
            {t('party')}
          </ButtonLink>
        </Row>
        <Row>
          <ButtonLink href="/play?against=computer" icon={Bot}>
            {t('computer')}
          </ButtonLink>
          <ButtonLink href={career ? `/career/${career.id}` : '/career'} icon={Medal}>
            {t(career ? 'career:resume' : 'career:title')}
          </ButtonLink>
        </Row>
        <Row>
          <ButtonLink href="/puzzles/today" icon={Puzzle}>
            {t('puzzle')}
          </ButtonLink>
          <ButtonLink href="/learn" icon={GraduationCap}>
            {t('learn')}
          </ButtonLink>
        </Row>
      </header>
      <ResumeNotice />
      <SampleNotice />
      <CopyStopped />
      <CopyOffer />
      <CarryOnOffer />
      <div className={styles.columns}>
        <LatestCompetitions />
        <BestRated />
        <SampleOffer />
      </div>
      <AgendaCard />
    </div>
  );
}
