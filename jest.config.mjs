import { availableParallelism } from 'node:os';
import nextJest from 'next/jest.js';

const withNext = nextJest({ dir: '.' })({
  roots: ['<rootDir>/app', '<rootDir>/lib', '<rootDir>/messages'],
  testMatch: ['**/*.test.ts'],
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
  testEnvironment: '<rootDir>/lib/testing/jest-environment-node.mjs',
  globalSetup: '<rootDir>/lib/testing/jest-setup.ts',
  globalTeardown: '<rootDir>/lib/testing/jest-teardown.ts',
  // Tests mostly wait for the database, so no core is kept spare.
  maxWorkers: Math.min(availableParallelism(), 4),
  testTimeout: 60_000,
});

export default async function config() {
  return {
    ...(await withNext()),
    // These ship ES modules only, and `next/jest` would leave them untransformed.
    transformIgnorePatterns: [
      '/node_modules/(?!(client-zip|fontkit|brotli|dfa|unicode-properties|unicode-trie|web-push|https-proxy-agent|agent-base|proxy-agent-negotiate|next-intl|use-intl|intl-messageformat|icu-minify|@formatjs)/)',
    ],
  };
}
