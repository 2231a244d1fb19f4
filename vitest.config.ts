import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,db,electron,renderer,scripts}/**/*.test.{ts,tsx}'],
    // Generous on purpose: no test asserts speed, so a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
