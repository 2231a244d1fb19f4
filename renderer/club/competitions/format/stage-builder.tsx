import { Plus, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { feedFrom, feedsOf } from '../../../../core/club/competitions/formats/feeds.ts';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import { STAGE_KINDS, type Stage } from '../../../../core/club/competitions/stage.ts';
import { MAX_NAME_LENGTH } from '../../../../core/club/people/player.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Row, Stack } from '../../../ui/layout.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { DrawMethodChoice } from './draw-method.tsx';
import styles from './format.module.css';
import { KnockoutOptions } from './knockout-options.tsx';
import { withFeeds, withKind, withoutStage, withStage, withStageAdded } from './stage-list.ts';
import { FeedOptions, StageOptions } from './stage-options.tsx';

interface Props {
  stages: readonly Stage[];
  onChange(stages: Stage[]): void;
}

/** The stored name is trimmed, so the field keeps its own text. Otherwise a space would vanish as it is typed. */
function StageName({ name = '', onChange }: { name?: string; onChange(name: string | undefined): void }): ReactNode {
  const { t } = useTexts();
  const [typed, setTyped] = useState(name);
  return (
    <TextField
      label={t('stages.name')}
      className={styles.choice}
      maxLength={MAX_NAME_LENGTH}
      value={typed.trim() === name ? typed : name}
      onChange={(text) => {
        setTyped(text);
        onChange(text.trim() || undefined);
      }}
    />
  );
}

function Feeds({
  earlier,
  stage,
  onChange,
}: {
  earlier: readonly Stage[];
  stage: Stage;
  onChange(stage: Stage): void;
}): ReactNode {
  const { t } = useTexts();
  const feeds = feedsOf(stage);
  const from = earlier.findLastIndex((_, at) => !feedFrom(stage, at));
  return [...feeds.entries()].map(([index, feed]) => (
    <Row key={index} gap={3} align="end">
      <FeedOptions
        earlier={earlier}
        feed={feed}
        onChange={(changed) => onChange(withFeeds(stage, feeds.with(index, changed)))}
      />
      {feeds.length > 1 && (
        <IconButton
          icon={X}
          label={t('feeds.remove')}
          onPress={() => onChange(withFeeds(stage, feeds.toSpliced(index, 1)))}
        />
      )}
      {index === feeds.length - 1 && from >= 0 && feeds.length < LIMITS.feeds && (
        <IconButton
          icon={Plus}
          label={t('feeds.add')}
          onPress={() => onChange(withFeeds(stage, [...feeds, { take: 'rest', from }]))}
        />
      )}
    </Row>
  ));
}

function StageEditor({ stages, index, stage, onChange }: Props & { index: number; stage: Stage }): ReactNode {
  const { t, term } = useTexts();
  const change = (changed: Stage): void => onChange(withStage(stages, index, changed));
  return (
    <fieldset className={styles.stage}>
      <legend>{t('stages.numbered', { number: index + 1 })}</legend>
      {stages.length > 1 && (
        <IconButton
          size="small"
          icon={Trash2}
          label={t('stages.remove', { number: index + 1 })}
          className={styles.remove}
          onPress={() => onChange(withoutStage(stages, index))}
        />
      )}
      <Row gap={3} align="end">
        <Select
          label={t('stages.kind')}
          className={styles.choice}
          options={STAGE_KINDS.map((value) => ({ value, label: term(`format.${value}.name`) }))}
          value={stage.kind}
          onChange={(kind) => change(withKind(stage, kind))}
        />
        <StageOptions stage={stage} onChange={change} />
      </Row>
      {(stage.kind === 'knockout' || stage.kind === 'double-knockout') && (
        <KnockoutOptions stage={stage} onChange={change} />
      )}
      <Feeds earlier={stages.slice(0, index)} stage={stage} onChange={change} />
      <Row gap={3} align="end">
        <StageName name={stage.name} onChange={(name) => change({ ...stage, name })} />
        <DrawMethodChoice stage={stage} onChange={change} />
      </Row>
    </fieldset>
  );
}

export function StageBuilder({ stages, onChange }: Props): ReactNode {
  const { t } = useTexts();
  return (
    <Stack gap={3}>
      {stages.map((stage, index) => (
        <StageEditor key={index} stages={stages} index={index} stage={stage} onChange={onChange} />
      ))}
      <Row>
        <Button
          icon={Plus}
          isDisabled={stages.length >= LIMITS.stages}
          onPress={() => onChange(withStageAdded(stages))}
        >
          {t('stages.add')}
        </Button>
      </Row>
    </Stack>
  );
}
