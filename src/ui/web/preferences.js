// Language, colours, speed and sound: the player's choices, or else the device's.
// A choice is first stored in the settings. applyPreferences then has the C program work out what holds, and
// changes the page to match, so a choice made in another tab takes the same path.
import { byId, setText } from './dom.js';
import { ask, t } from './engine.js';
import { setTheme } from './paint.js';
import { readSettings, storePreference } from './settings.js';
import { wakeSound } from './sound.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const touch = matchMedia('(pointer: coarse)');
const speed = byId('speed', HTMLSelectElement);

/** The page's own words, in English. */
const phrases = [...document.querySelectorAll('[data-t]')].map((element) => ({
  element,
  english: element.textContent ?? '',
}));

/** @type {Preferences} */
let current = { lang: '', dark: false, speed: '', muted: false };
let redrawAll = () => {};

function showLanguageAndTheme() {
  // The button offers the other language.
  const [lang, textContent] = current.lang === 'es' ? ['en', 'English'] : ['es', 'Español'];
  document.documentElement.lang = current.lang;
  Object.assign(byId('language'), { lang, textContent });
  for (const { element, english } of phrases) setText(element, t(english));
  setTheme(current.dark);
  setText(byId('theme'), current.dark ? t('Light colours') : t('Dark colours'));
  redrawAll();
}

/** Call it whenever the settings may have changed. */
export function applyPreferences() {
  const before = current;
  current = ask('prefer', readSettings(), navigator.language, prefersDark.matches, touch.matches);
  speed.value = current.speed;
  byId('mute').ariaPressed = `${current.muted}`;
  setText(byId('sound'), current.muted ? t('Turn the sound on') : t('Turn the sound off'));
  if (current.lang !== before.lang || current.dark !== before.dark) showLanguageAndTheme();
}

/** @type {typeof storePreference} */
function choose(choice) {
  storePreference(choice);
  applyPreferences();
}

export const switchLanguage = () => choose({ lang: byId('language').lang });
export const switchTheme = () => choose({ theme: current.dark ? 'light' : 'dark' });

export function switchSound() {
  choose({ sound: current.muted ? 'on' : 'off' });
  wakeSoundUnlessMuted();
}

function wakeSoundUnlessMuted() {
  if (!current.muted) wakeSound();
}

/** @param {() => void} redraw redraws everything in the new language or colours */
export function connectPreferences(redraw) {
  redrawAll = redraw;
  speed.addEventListener('change', () => choose({ speed: speed.value }));
  prefersDark.addEventListener('change', applyPreferences);
  addEventListener('storage', applyPreferences);
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeSoundUnlessMuted, true);
}
