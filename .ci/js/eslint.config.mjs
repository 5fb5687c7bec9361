import { readFileSync } from 'node:fs';

import js from '@eslint/js';

const { include } = JSON.parse(readFileSync(new URL('../../jsconfig.json', import.meta.url)));

export default [
  { ignores: ['target/'] },
  {
    files: include,
    languageOptions: { ecmaVersion: 2023, sourceType: 'script' },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ['error', 'smart'],
      // tsc does this, and knows the game's globals.
      'no-undef': 'off',
      // The game calls the hooks, with parameters that a hook may name and not need.
      'no-unused-vars': ['error', { args: 'none', varsIgnorePattern: '^on[A-Z]' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
