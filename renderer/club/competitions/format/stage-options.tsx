import type { ReactElement, ReactNode } from 'react';
import { hasTable, isInGroups } from '../../../../core/club/competitions/formats/registry.ts';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import { type Feed, PLAYED_PLACES, type Stage } from '../../../../core/club/competitions/stage.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import styles from './format.module.css';
import { usualFeed } from './stage-list.ts';

/** Each format's own form. One that is missing fails the type check. */
export function StageOptions({ stage, onChange }: { stage: Stage; onChange(stage: Stage): void }): ReactElement {
  const { t } = useTexts();
  switch (stage.kind) {
    case 'round-robin':
      return (
        <>
          <CountField
            label={t('stages.groups')}
            range={[1, LIMITS.groups]}
            value={stage.groups}
            onChange={(groups) => onChange({ ...stage, groups })}
          />
          <CountField
            label={t('stages.legs')}
            range={[1, LIMITS.legs]}
            value={stage.legs}
            onChange={(legs) => onChange({ ...stage, legs })}
          />
        </>
      );
    case 'swiss':
      return (
        <CountField
          label={t('stages.rounds')}
          range={[1, LIMITS.rounds]}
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
    case 'open-evening':
      return (
        <Checkbox
          label={t('evening.partners')}
          hint={t('evening.partnersHint')}
          isSelected={stage.partners}
          onChange={(partners) => onChange({ ...stage, partners })}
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
  const { t, term } = useTexts();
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
          label: `${value + 1}. ${name ?? term(`format.${kind}.name`)}`,
        }))}
        value={from}
        onChange={(index) => onChange(usualFeed(earlier, index))}
      />
      <Select
        label={t('stages.take')}
        className={styles.choice}
        options={[
          { value: 'best', label: t('stages.takeBest'), isDisabled: !fromTable },
          { value: 'rest', label: t(fromTable ? 'stages.takeRest' : 'stages.takeLosers') },
        ]}
        value={feed.take}
        onChange={(take) => onChange(take === 'best' ? usualFeed(earlier, from) : { take: 'rest', from })}
      />
      {feed.take === 'best' && (
        <CountField
          label={t(isInGroups(source) ? 'stages.perGroup' : 'stages.howMany')}
          range={[1, LIMITS.entrants]}
          value={feed.perGroup}
          onChange={(perGroup) => onChange({ ...feed, perGroup })}
        />
      )}
      {feed.take === 'best' && (isInGroups(source) || feed.bestNext > 0) && (
        <CountField
          label={t('stages.bestNext')}
          range={[0, LIMITS.entrants]}
          value={feed.bestNext}
          onChange={(bestNext) => onChange({ ...feed, bestNext })}
        />
      )}
    </>
  );
}
