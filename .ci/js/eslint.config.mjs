import { readFileSync } from 'node:fs';

import js from '@eslint/js';

const { include } = JSON.parse(readFileSync(new URL('../../jsconfig.json', import.meta.url)));

const rules = {
  ...js.configs.recommended.rules,
  eqeqeq: ['error', 'smart'],
  // tsc does this, and knows each kind of file's globals.
  'no-undef': 'off',
  'no-var': 'error',
  'prefer-const': 'error',
};

// Every way in which a browser parses a string as HTML.
const PARSERS =
  '/^(innerHTML|outerHTML|insertAdjacentHTML|setHTML(Unsafe)?|parseHTML(Unsafe)?|createContextualFragment|DOMParser|srcdoc|write(ln)?)$/';

export default [
  { ignores: ['target/'] },
  {
    files: include,
    languageOptions: { ecmaVersion: 2023, sourceType: 'script' },
    rules: {
      ...rules,
      // The game calls the hooks, with parameters that a hook may name and not need.
      'no-unused-vars': ['error', { args: 'none', varsIgnorePattern: '^on[A-Z]' }],
    },
  },
  { files: ['tests/browser/*.mjs'], rules },
  {
    files: ['{server,examples}/*/web/**/*.js'],
    rules: {
      ...rules,
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: `Identifier[name=${PARSERS}], Literal[value=${PARSERS}], TemplateElement[value.raw=${PARSERS}]`,
          message: "Players' text must never be parsed as HTML. Build elements with shared/dom.js.",
        },
      ],
    },
  },
];
