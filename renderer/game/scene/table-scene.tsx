import { Physics } from '@react-three/rapier';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { TableCanvas, type TableProps } from './table-canvas.tsx';

/** `<Physics>` writes its own gravity and tolerances into the world in an effect, so the table is built after that. */
function OnceWorldIsSet({ children }: { readonly children: ReactNode }): ReactNode {
  const [isSet, setIsSet] = useState(false);
  useEffect(() => setIsSet(true), []);
  return isSet && children;
}

/** The table with a Rapier world, which its children find through `useRapier` and step themselves. */
export function TableScene({ children, ...props }: TableProps): ReactElement {
  return (
    <TableCanvas {...props}>
      <WhenLoaded>
        <Physics paused colliders={false}>
          <OnceWorldIsSet>{children}</OnceWorldIsSet>
        </Physics>
      </WhenLoaded>
    </TableCanvas>
  );
}
