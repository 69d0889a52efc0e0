// Files that several students handed in, or that are one of Recreo's examples.
import { make } from '../../../ui/web/dom.js';
import { box, card, nothingHere, studentLink } from './parts.js';
import { theClass } from './store.js';
import { t } from './words.js';

/** @import { CopiedFile, View } from './types' */

/** @param {CopiedFile[]} files */
export const copiesList = (files) =>
  make('ul', { className: 'names' },
    ...files.map((file) =>
      make('li', {}, file.student ? studentLink(file, file.student) : make('b', {}, t("Recreo's example")),
        ' ', make('small', {}, file.name))
    ));

/** @returns {View} */
export function copiesView() {
  const found = box('cards');
  function refresh() {
    const cards = theClass.copies.map((files) => box('card', copiesList(files)));
    found.replaceChildren(...cards.length > 0 ? cards : [nothingHere(t('No two files are the same.'))]);
  }
  refresh();
  const advice = [t('These files are the same but for spacing and comments. No mark has changed for that.'),
    t('One renamed variable hides a copy here. To look further, give a detector the folder %s.',
      `${theClass.folder}/recreo-data/sources`)];
  return { element: box('stack', card(t('Copies'), ...advice.map((words) => make('p', {}, words))), found),
    refresh };
}
