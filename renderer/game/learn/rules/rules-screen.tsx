import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Switch } from '../../../ui/choice.tsx';
import { Card, Page } from '../../../ui/layout.tsx';
import { Badge, Notice } from '../../../ui/notice.tsx';
import { TopicDiagram } from './diagrams.tsx';
import styles from './rules.module.css';
import { isHouseRuling, type RuleNumber, TOPICS, TOURNAMENT_RULES, type Topic } from './topics.ts';

function RuleLine({ rule }: { rule: RuleNumber }): ReactNode {
  const { t } = useTranslation('learn');
  const ours = isHouseRuling(rule);
  return (
    <li data-ours={ours}>
      <span className={styles.number}>{rule}</span>
      <p>
        {t(`rules.texts.${rule}`)} {ours && <Badge tone="info">{t('rules.ours')}</Badge>}
      </p>
    </li>
  );
}

function TopicCard({ topic, withOurs }: { topic: Topic; withOurs: boolean }): ReactNode {
  const { t } = useTranslation('learn');
  const rules: readonly RuleNumber[] = TOPICS[topic];
  return (
    <Card title={t(`rules.topics.${topic}`)}>
      <div className={styles.topic}>
        <ul className={styles.rules}>
          {rules
            .filter((rule) => withOurs || !isHouseRuling(rule))
            .map((rule) => (
              <RuleLine key={rule} rule={rule} />
            ))}
        </ul>
        <TopicDiagram topic={topic} />
      </div>
    </Card>
  );
}

export function RulesScreen(): ReactNode {
  const { t } = useTranslation('learn');
  const [withOurs, setWithOurs] = useState(true);
  return (
    <Page
      title={t('rules.name')}
      back={{ href: '/learn', label: t('title') }}
      actions={<Switch label={t('rules.showOurs')} isSelected={withOurs} onChange={setWithOurs} />}
    >
      <Notice>{t('rules.key')}</Notice>
      {(Object.keys(TOPICS) as Topic[]).map((topic) => (
        <TopicCard key={topic} topic={topic} withOurs={withOurs} />
      ))}
      <Card title={t('rules.tournament.name')}>
        <p>{t('rules.tournament.text')}</p>
        <ul className={styles.rules}>
          {TOURNAMENT_RULES.map((rule) => (
            <RuleLine key={rule} rule={rule} />
          ))}
        </ul>
      </Card>
    </Page>
  );
}
