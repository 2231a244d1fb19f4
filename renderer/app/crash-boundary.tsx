import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../locales/language.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/notice.tsx';

function Crashed({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState icon={TriangleAlert} title={t('crashed.title')} text={`${errorText(error)} ${t('crashed.text')}`}>
      <Button variant="primary" onPress={() => location.reload()}>
        {t('crashed.reload')}
      </Button>
      <ButtonLink href="/">{t('notFound.home')}</ButtonLink>
    </EmptyState>
  );
}

interface Props {
  /** A new value gives the children another try. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  error?: unknown;
}

export class CrashBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  override componentDidUpdate({ resetKey }: Props): void {
    if (resetKey !== this.props.resetKey && this.state.error) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}
