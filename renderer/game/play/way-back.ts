import { useTranslation } from 'react-i18next';

interface Occasion {
  readonly id: number;
  readonly name: string;
  readonly careerId: number | null;
}

/** The link back from a fixture or its match: to the career that the competition is part of, or else to itself. */
export function useWayBack(): (competition: Occasion) => { href: string; label: string } {
  const { t } = useTranslation('career');
  return ({ id, name, careerId }) =>
    careerId ? { href: `/career/${careerId}`, label: t('title') } : { href: `/competitions/${id}`, label: name };
}
