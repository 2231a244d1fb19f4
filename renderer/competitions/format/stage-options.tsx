import type { ReactNode } from 'react';
import { type Feed, hasTable, MAX_ENTRANTS, PLAYED_PLACES, type Stage } from '../../../core/tournament/format.ts';
import { STAGE_KIND_NAMES } from '../../../core/tournament/wording.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { Select } from '../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import styles from './format.module.css';
import { feedFrom, isInGroups } from './stage-list.ts';

export function StageOptions({ stage, onChange }: { stage: Stage; onChange(stage: Stage): void }): ReactNode {
  const { t } = useTexts();
  switch (stage.kind) {
    case 'round-robin':
      return (
        <>
          <CountField
            label={t('stages.groups')}
            range={[1, 256]}
            value={stage.groups}
            onChange={(groups) => onChange({ ...stage, groups })}
          />
          <CountField
            label={t('stages.legs')}
            range={[1, 8]}
            value={stage.legs}
            onChange={(legs) => onChange({ ...stage, legs })}
          />
        </>
      );
    case 'swiss':
      return (
        <CountField
          label={t('stages.rounds')}
          range={[1, 40]}
          value={stage.rounds}
          onChange={(rounds) => onChange({ ...stage, rounds })}
        />
      );
    case 'knockout':
      return (
        <Select
          label={t('stages.places')}
          className={styles.choice}
          options={PLAYED_PLACES.map((value) => ({ value, label: t(`stages.playedPlaces.${value}`) }))}
          value={stage.places}
          onChange={(places) => onChange({ ...stage, places })}
        />
      );
    case 'double-knockout':
      return (
        <Checkbox
          label={t('stages.secondFinal')}
          hint={t('stages.secondFinalHint')}
          isSelected={stage.secondFinal}
          onChange={(secondFinal) => onChange({ ...stage, secondFinal })}
        />
      );
  }
}

interface FeedProps {
  /** The stages before this one. */
  earlier: readonly Stage[];
  feed: Feed;
  onChange(feed: Feed): void;
}

export function FeedOptions({ earlier, feed, onChange }: FeedProps): ReactNode {
  const { t, say } = useTexts();
  const source = earlier[feed.from];
  const fromTable = source !== undefined && hasTable(source);
  const { from } = feed;
  return (
    <>
      <Select
        label={t('stages.from')}
        className={styles.choice}
        options={earlier.map(({ name, kind }, value) => ({
          value,
          label: `${value + 1}. ${name ?? say(STAGE_KIND_NAMES[kind])}`,
        }))}
        value={from}
        onChange={(index) => onChange(feedFrom(earlier, index))}
      />
      <Select
        label={t('stages.take')}
        className={styles.choice}
        options={[
          { value: 'best', label: t('stages.takeBest'), isDisabled: !fromTable },
          { value: 'rest', label: t(fromTable ? 'stages.takeRest' : 'stages.takeLosers') },
        ]}
        value={feed.take}
        onChange={(take) => onChange(take === 'best' ? feedFrom(earlier, from) : { take: 'rest', from })}
      />
      {feed.take === 'best' && (
        <CountField
          label={t(isInGroups(source) ? 'stages.perGroup' : 'stages.howMany')}
          range={[1, MAX_ENTRANTS]}
          value={feed.perGroup}
          onChange={(perGroup) => onChange({ ...feed, perGroup })}
        />
      )}
      {feed.take === 'best' && (isInGroups(source) || feed.bestNext > 0) && (
        <CountField
          label={t('stages.bestNext')}
          range={[0, MAX_ENTRANTS]}
          value={feed.bestNext}
          onChange={(bestNext) => onChange({ ...feed, bestNext })}
        />
      )}
    </>
  );
}
