import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { HostMessage } from '../../core/api/phone-link.ts';
import { connect, send } from '../link.ts';

interface Admission {
  readonly secret: string;
  /** While it asks to be admitted. */
  readonly name: string | null;
  readonly code: string | null;
}

export const useAdmission = create<Admission>()(
  persist((): Admission => ({ secret: '', name: null, code: null }), {
    name: 'desk',
    partialize: ({ secret }) => ({ secret }),
  }),
);

/** The check-in code brings its secret along; a desk is given one when it is admitted. */
export function introduce(): void {
  const { secret, name } = useAdmission.getState();
  send(name === null ? { type: 'hello', secret: location.hash.slice(1) || secret } : { type: 'knock', name });
}

export function ask(name: string): void {
  useAdmission.setState({ name });
  connect();
}

export function hearAdmission(message: HostMessage): void {
  if (message.type === 'knocked') useAdmission.setState({ code: message.code });
  if (message.type === 'shut-out') useAdmission.setState({ code: null });
  if (message.type === 'admitted') useAdmission.setState({ secret: message.secret, name: null, code: null });
}
