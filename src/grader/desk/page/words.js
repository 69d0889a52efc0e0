// The page's language. Its words come from the program's own catalogue.
import { format } from '../../../ui/web/dom.js';

/** @type {{ lang: string, words: Record<string, string> }} */
let catalogue = { lang: '', words: {} };

/** @param {typeof catalogue} loaded */
export function setCatalogue(loaded) {
  catalogue = loaded;
  document.documentElement.lang = loaded.lang;
}

export const language = () => catalogue.lang;

/**
 * Translates, and fills in each %s or %d.
 * @param {string} english
 * @param {...(string | number)} values
 */
export const t = (english, ...values) => format(catalogue.words[english] ?? english, ...values);

/** It is the browser's, since Chile writes 5,5 and Mexico 5.5. */
export const decimalMark = (1.5).toLocaleString().includes(',') ? ',' : '.';

/** @param {string} digits */
const withDecimalMark = (digits) => digits.replace('.', decimalMark);

/** @param {number} points */
export const spellPoints = (points) => withDecimalMark(`${Number(points.toFixed(2))}`);

/** @param {number} grade */
export const spellGrade = (grade) => withDecimalMark(grade.toFixed(1));

/** @param {string} status Of a criterion or of a submission. */
export function statusLabel(status) {
  /** @type {Record<string, string>} */
  const labels = { passed: t('passed'), failed: t('failed'), unsure: t('unsure'), untested: t('untested'),
    manual: t('manual') };
  return labels[status] ?? t('not graded');
}
