import { useTranslation } from 'react-i18next';

interface Occasion {
  readonly id: number;
  readonly name: string;
  readonly careerId: number | null;
}

/** Where a fixture or its match belongs: to a career if its competition is part of one, and else to the competition. */
export function useWayBack(): (competition: Occasion) => { href: string; label: string } {
  const { t } = useTranslation('career');
  return ({ id, name, careerId }) =>
    careerId ? { href: `/career/${careerId}`, label: t('title') } : { href: `/competitions/${id}`, label: name };
}
