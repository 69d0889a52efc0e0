// A student's files, with numbered lines.
import { make } from '../../../ui/web/dom.js';
import { box, nothingHere, select } from './parts.js';
import { t } from './words.js';

/** @import { Source } from './types' */

/** @param {Source} source */
export function listingOf({ text }) {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return make('div', { className: 'listing', tabIndex: 0 },
    make('pre', { className: 'numbers', ariaHidden: 'true' }, lines.map((_, index) => index + 1).join('\n')),
    make('pre', { className: 'code' }, lines.join('\n')));
}

/** @param {Source[]} sources */
export function sourcesView(sources) {
  if (sources.length === 0) return nothingHere(t('No source is kept of this submission.'));
  const shown = box('source', listingOf(sources[0]));
  if (sources.length === 1) return box('sources', make('small', {}, sources[0].name), shown);
  const chooser = select(sources.map(({ name }, index) => [`${index}`, name]));
  chooser.ariaLabel = t('File');
  chooser.onchange = () => shown.replaceChildren(listingOf(sources[Number(chooser.value)]));
  return box('sources', chooser, shown);
}
