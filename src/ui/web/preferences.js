// Language, colours, speed and sound: the player's choices, or else the device's.
import { byId, setText } from './dom.js';
import { ask, t } from './engine.js';
import { fetchMemory, rememberChoice } from './memory.js';
import { setTheme } from './paint.js';
import { wakeSound } from './sound.js';

const darkness = matchMedia('(prefers-color-scheme: dark)');
const touch = matchMedia('(pointer: coarse)');
const speed = byId('speed', HTMLSelectElement);

/** The page's own words, in English. */
const phrases = [...document.querySelectorAll('[data-t]')].map((element) => ({ element, english: element.textContent ?? '' }));

/** @type {Preferences} */
let current = { lang: '', dark: false, speed: '', muted: false };
let restyle = () => {};

function showLanguageAndTheme() {
  const [lang, textContent] = current.lang === 'es' ? ['en', 'English'] : ['es', 'Español'];
  document.documentElement.lang = current.lang;
  Object.assign(byId('language'), { lang, textContent });
  for (const { element, english } of phrases) setText(element, t(english));
  setTheme(current.dark);
  setText(byId('theme'), current.dark ? t('Light colours') : t('Dark colours'));
  restyle();
}

/** Call it whenever the memory may have changed. */
export function applyPreferences() {
  const before = current;
  current = ask('prefer', fetchMemory(), navigator.language, darkness.matches, touch.matches);
  speed.value = current.speed;
  byId('mute').ariaPressed = `${current.muted}`;
  setText(byId('sound'), current.muted ? t('Turn the sound on') : t('Turn the sound off'));
  if (current.lang !== before.lang || current.dark !== before.dark) showLanguageAndTheme();
}

/** @type {typeof rememberChoice} */
function choose(choice) {
  rememberChoice(choice);
  applyPreferences();
}

export const switchLanguage = () => choose({ lang: byId('language').lang });
export const switchTheme = () => choose({ theme: current.dark ? 'light' : 'dark' });

export function switchSound() {
  choose({ sound: current.muted ? 'on' : 'off' });
  if (!current.muted) wakeSound();
}

/** @param {() => void} onRestyling redraws everything in the new language or colours */
export function connectPreferences(onRestyling) {
  restyle = onRestyling;
  speed.addEventListener('change', () => choose({ speed: speed.value }));
  darkness.addEventListener('change', applyPreferences);
  addEventListener('storage', applyPreferences);
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => current.muted || wakeSound(), true);
}
