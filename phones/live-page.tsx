import { type ReactNode, useEffect, useMemo } from 'react';
import logo from '../assets/logo.svg';
import { LIVE_TABS } from '../core/api/live-page.ts';
import { useLink } from './link.ts';
import styles from './live-page.module.css';
import { ask, chooseName, useLiveView } from './live-view.ts';
import { Now } from './now.tsx';
import type { ShownPage } from './received.ts';
import { Pager, Results, Standings } from './records.tsx';
import { RehearsalMark } from './rehearsal-mark.tsx';
import { language, t } from './texts.ts';

function NameChoice(): ReactNode {
  const { query, readers } = useLiveView();
  const names = useMemo(() => readers.map(({ name }) => name).sort(new Intl.Collator(language).compare), [readers]);
  return (
    <label className={styles.who}>
      {t('who')}
      <select value={names.find((name) => name === query.me) ?? ''} onChange={({ target }) => chooseName(target.value)}>
        <option value="">{t('nobody')}</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function CompetitionChoice({
  page: { competitions },
  shownId,
}: {
  page: ShownPage;
  shownId: number | null;
}): ReactNode {
  const { query } = useLiveView();
  if (competitions.length < 2) return null;
  return (
    <label className={styles.who}>
      {t('competition')}
      <select
        value={competitions.find(({ id }) => id === query.competition)?.id ?? shownId ?? ''}
        onChange={({ target }) => ask({ competition: Number(target.value) })}
      >
        {competitions.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What was fetched for another tab, name or competition is not shown, since it would be taken for this one's. */
function Part({ page }: { page: ShownPage }): ReactNode {
  const { query, shown, readers } = useLiveView();
  const me = readers.find(({ name }) => name === query.me);
  const mine = new Set(me && [me.name, ...(me.partOf ?? [])]);
  const { part } = page;
  if (part.tab !== query.tab) return null;
  if (part.tab === 'now') return shown?.query.me === query.me && <Now part={part} mine={mine} />;
  const isChosen = shown?.query.competition === query.competition || part.competition === query.competition;
  return (
    <>
      <CompetitionChoice page={page} shownId={part.competition} />
      {isChosen && (
        <>
          <Pager part={part} />
          {part.tab === 'results' ? <Results part={part} mine={mine} /> : <Standings part={part} mine={mine} />}
          <Pager part={part} />
        </>
      )}
    </>
  );
}

function Tabs({ page }: { page: ShownPage }): ReactNode {
  const { tab } = useLiveView().query;
  return (
    <>
      <nav aria-label={t('sections')} className={styles.tabs}>
        {LIVE_TABS.map((name) => (
          <button key={name} type="button" aria-current={name === tab} onClick={() => ask({ tab: name })}>
            {t(name)}
          </button>
        ))}
      </nav>
      <main className={styles.main}>
        {tab === 'now' && <NameChoice />}
        <Part page={page} />
      </main>
    </>
  );
}

export function LivePage(): ReactNode {
  const page = useLiveView().shown?.page;
  const { isOffline } = useLink();
  const name = page?.name ?? 'Tipp Club';
  useEffect(() => {
    document.title = name;
  }, [name]);
  return (
    <>
      {page?.isRehearsal && <RehearsalMark />}
      <header className={styles.head}>
        <img src={logo} alt="" />
        <div>
          <h1>{name}</h1>
          <p>{page ? page.progress : t('connecting')}</p>
        </div>
      </header>
      <p role="status" className={styles.offline}>
        {isOffline && t('offline')}
      </p>
      <p aria-live="polite" className={styles.announcement}>
        {page?.announcement}
      </p>
      {page?.competitions.length === 0 ? (
        <main className={styles.main}>
          <p className={styles.hint}>{t('notDrawn')}</p>
        </main>
      ) : (
        page && <Tabs page={page} />
      )}
    </>
  );
}
