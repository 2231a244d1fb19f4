import { Pencil, Shuffle } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { isForTeams, isImported, matchRulesOf } from '../../../../core/club/competitions/setup.ts';
import type { StageView } from '../../../../core/club/competitions/views/types.ts';
import { describeRules } from '../../../../core/club/competitions/wording.ts';
import { RulesSummary } from '../../../game/play/setup/rules-summary.tsx';
import { Button } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Card, Grid, Row, Soft, Stack } from '../../../ui/layout.tsx';
import { hrefOf } from '../../../ui/navigation.ts';
import { Badge } from '../../../ui/notice.tsx';
import { useCompetition } from '../competition-context.ts';
import { AdjustDialog } from '../draw/adjust-dialog.tsx';
import { Clashes } from '../draw/clashes.tsx';
import { useTexts } from '../texts.ts';
import { DrawOptionsDialog, RulesDialog, ScreenRulesDialog, StagesDialog } from './edit-dialogs.tsx';

function StageFacts({ stage }: { stage: StageView }): ReactNode {
  const { t, say } = useTexts();
  const { index, status, drawSeed } = stage;
  return (
    <Stack gap={1}>
      <Row>
        <h3>
          {index + 1}. {say(stage.name)}
        </h3>
        <Badge tone={status === 'running' ? 'success' : 'neutral'}>{t(`status.${status}`)}</Badge>
        {stage.adjusted && <Badge tone="warning">{t('draw.adjusted')}</Badge>}
      </Row>
      <p>{stage.description.map(say).join(' ')}</p>
      <Clashes stage={stage} />
      <Row gap={3}>
        {drawSeed !== null && <Soft>{t('draw.seedUsed', { seed: drawSeed })}</Soft>}
        {stage.canRedraw && (
          <Button size="small" icon={Shuffle} onPress={() => openDialog(<AdjustDialog stageIndex={index} />)}>
            {t('draw.adjust')}
          </Button>
        )}
      </Row>
    </Stack>
  );
}

/** The format, the rules and the seeding, for anyone who asks. */
export function RulesTab(): ReactNode {
  const { t, say } = useTexts();
  const { id, setup, stages, status } = useCompetition();
  const edit = (label: string, Editor: ComponentType): ReactNode => (
    <Button size="small" icon={Pencil} onPress={() => openDialog(<Editor />)}>
      {label}
    </Button>
  );
  return (
    <Grid column={26}>
      <Card title={t('stages.title')} actions={!isImported(setup) && edit(t('stages.change'), StagesDialog)}>
        {isImported(setup) ? (
          <p>{t('rules.imported')}</p>
        ) : (
          stages.map((stage) => <StageFacts key={stage.index} stage={stage} />)
        )}
      </Card>
      <Stack>
        <Card title={t('rules.title')} actions={edit(t('rules.change'), RulesDialog)}>
          {describeRules(setup.rules, isForTeams(setup)).map((sentence) => (
            <p key={say(sentence)}>{say(sentence)}</p>
          ))}
        </Card>
        <Card title={t('rules.onScreen')} actions={edit(t('rules.changeOnScreen'), ScreenRulesDialog)}>
          <p>
            <RulesSummary rules={matchRulesOf(setup)} />
          </p>
        </Card>
        {!isImported(setup) && (
          <Card title={t('seeding.title')} actions={edit(t('drawOptions.change'), DrawOptionsDialog)}>
            <p>
              {t(`seeding.${setup.seeding}Used`)} {t('draw.seedHint')}
            </p>
            {status !== 'entries' && (
              <p>
                <a href={hrefOf(`/competitions/${id}/entrants`)}>{t('seeding.list')}</a>
              </p>
            )}
          </Card>
        )}
      </Stack>
    </Grid>
  );
}
