// The marking desk's start: it loads the class, and shows the screen that the address names after its "#".
import { byId, make, setChildren, setText } from '../../../ui/web/dom.js';
import { copiesView } from './copies.js';
import { hasUnsavedText } from './editor.js';
import { exportsView } from './exports.js';
import { gridView } from './grid.js';
import { showMessage } from './message.js';
import { overview } from './overview.js';
import { ask, messageOf } from './server.js';
import { isSaving, reload, reloadIfChanged, theClass, watchClass } from './store.js';
import { studentView } from './student.js';
import { teamsView } from './teams.js';
import { language, setCatalogue, t } from './words.js';

/** @import { View } from './types' */

const CHECK_MS = 2000;

/** @type {Map<string, (id: string) => View | undefined>} */
const screens = new Map(
  Object.entries({ student: studentView, criterion: gridView, teams: teamsView, copies: copiesView,
    export: exportsView }),
);

/** @type {View | undefined} */
let screen;

function showHeader() {
  const manual = theClass.criteria.filter(({ shows }) => shows).map((
    { id, title },
  ) => [`#criterion/${id}`, title]);
  const places = [['#', t('The class')], ...manual, ['#teams', t('Teams')], ['#copies', t('Copies')], [
    '#export',
    t('Scale and export'),
  ]];
  setChildren('places',
    places.map(([href, label]) =>
      make('a', { href, ariaCurrent: href === (location.hash || '#') ? 'page' : null }, label)
    ));
  setText(byId('title'), theClass.title);
  setText(byId('language'), language() === 'es' ? 'English' : 'Español');
  setText(byId('dismiss'), t('Close'));
  document.title = `${theClass.title} · ${theClass.folder} · ${t('Marking desk')}`;
}

function showScreen() {
  // That saves what was being typed.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const [name, id] = location.hash.slice(1).split('/');
  screen = screens.get(name)?.(id) ?? overview();
  setChildren('screen', [screen.element]);
  showHeader();
  scrollTo(0, 0);
}

/** The address remembers it, for a reload. With none, it is the command's. @param {string} lang */
async function start(lang) {
  setCatalogue(await ask('words', { lang }));
  history.replaceState(null, '', `?lang=${language()}${location.hash}`);
  screen = undefined;
  await reload();
  setText(byId('saving'), '');
  showScreen();
}

/** @param {unknown} error */
const complain = (error) => showMessage(messageOf(error));

let lastComplaint = '';

/** It says each trouble once, and not at every check. */
async function checkForChanges() {
  if (document.hidden || !screen) return;
  const complaint = await reloadIfChanged().then(() => '', messageOf);
  if (complaint !== lastComplaint) showMessage(complaint);
  lastComplaint = complaint;
}

watchClass(() => screen?.refresh?.());
addEventListener('hashchange', showScreen);
addEventListener('beforeunload', (event) => (isSaving() || hasUnsavedText()) && event.preventDefault());
addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof HTMLElement && event.target.matches('input, textarea, select');
  if (!isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) screen?.onKey?.(event);
});
document.addEventListener('visibilitychange', checkForChanges);
setInterval(checkForChanges, CHECK_MS);
byId('dismiss').onclick = () => showMessage('');
byId('language').onclick = () => start(language() === 'es' ? 'en' : 'es').catch(complain);
start(new URLSearchParams(location.search).get('lang') ?? '').catch(complain);
