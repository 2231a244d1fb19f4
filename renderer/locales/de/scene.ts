import type { scene as english } from '../en/scene.ts';
import type { Translation } from '../translation.ts';

export const scene: Translation<typeof english> = {};
