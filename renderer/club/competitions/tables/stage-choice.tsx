import { type ReactNode, useState } from 'react';
import { Segmented } from '../../../ui/choice.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';

interface Props<View> {
  views: readonly View[];
  children(ofStage: View[]): ReactNode;
}

/** Shows one stage's views at a time, at first those of the stage being played. */
export function StageChoice<View extends { readonly stage: number }>({ views, children }: Props<View>): ReactNode {
  const { t, say } = useTexts();
  const stages = useCompetition().stages.filter(({ index }) => views.some(({ stage }) => stage === index));
  const [chosen, setChosen] = useState<number>();
  const shown =
    stages.find(({ index }) => index === chosen) ?? stages.find(({ status }) => status === 'running') ?? stages[0];
  return (
    <>
      {stages.length > 1 && (
        <Segmented
          label={t('stages.stage')}
          hideLabel
          options={stages.map(({ index, name }) => ({ value: index, label: say(name) }))}
          value={shown?.index ?? null}
          onChange={setChosen}
        />
      )}
      {children(views.filter(({ stage }) => stage === shown?.index))}
    </>
  );
}
