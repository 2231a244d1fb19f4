import type { ReactNode } from 'react';
import { NotFound } from '../../ui/not-found.tsx';

export default function PuzzlesRoutes(): ReactNode {
  return <NotFound />;
}
