import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error', semi: 'error', 'no-eval': 'error' },
  },
  {
    files: ['src/**/*.js'],
    languageOptions: { globals: globals.browser },
    // Names and files are text, never markup.
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML' },
        { property: 'outerHTML' },
        { property: 'insertAdjacentHTML' },
      ],
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
