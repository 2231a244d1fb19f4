import { CalendarRange, FileUp, GraduationCap, House, Play, Settings, Trophy, Users } from 'lucide-react';
import { type ComponentType, createContext, Fragment, type ReactNode, Suspense, use, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import logo from '../../assets/logo.svg';
import { Button } from './button.tsx';
import styles from './frame.module.css';
import { hrefOf, useRoutePath } from './navigation.ts';
import { Loading } from './progress.tsx';

/** A component that wraps every framed screen, and may show something else in its place. */
export const ScreenGuard = createContext<ComponentType<{ children: ReactNode }>>(Fragment);

const PLACES = [
  { name: 'home', icon: House },
  { name: 'play', icon: Play },
  { name: 'competitions', icon: Trophy },
  { name: 'seasons', icon: CalendarRange },
  { name: 'players', icon: Users },
  { name: 'import', icon: FileUp },
  { name: 'learn', icon: GraduationCap },
  { name: 'settings', icon: Settings },
] as const;

/** A fixture is set up like a quick match, but belongs to its competition. Puzzles are a part of learning. */
function placeOf(path: string): string {
  const first = path.split('/')[1] || 'home';
  if (first === 'puzzles') return 'learn';
  return path.startsWith('/play/fixture/') ? 'competitions' : first;
}

/** The sidebar round every management screen. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const Guard = use(ScreenGuard);
  const main = useRef<HTMLElement>(null);
  const current = placeOf(useRoutePath());
  return (
    <div className={styles.frame}>
      <Button className={styles.skip} onPress={() => main.current?.focus()}>
        {t('nav.skip')}
      </Button>
      <nav aria-label={t('nav.label')} className={styles.sidebar}>
        <div className={styles.brand}>
          <img src={logo} alt="" />
          <span className={styles.word}>Tipp Club</span>
        </div>
        {PLACES.map(({ name, icon: Icon }) => (
          <a
            key={name}
            href={hrefOf(name === 'home' ? '/' : `/${name}`)}
            aria-current={name === current ? 'page' : undefined}
            className={styles.link}
          >
            <Icon aria-hidden />
            <span className={styles.word}>{t(`nav.${name}`)}</span>
          </a>
        ))}
      </nav>
      <main key={current} ref={main} tabIndex={-1} className={styles.main}>
        <Suspense fallback={<Loading />}>
          <Guard>{children}</Guard>
        </Suspense>
      </main>
    </div>
  );
}
