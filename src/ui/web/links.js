// Links to a set-up: writing them, reading them, and offering them to be copied.
// The set-up is in the link's fragment, as in #game=bola9&seed=5&rule.bounces=3, so no server ever sees it.
// Links are shared and kept, so the names of their parts must not change.
import { homeAddress } from './address.js';
import { byId, setText } from './dom.js';
import { t } from './engine.js';

/** A file's path means nothing on another device, so a page that is a file gives only the fragment. */
const isLocal = location.protocol === 'file:';

/** @param {Setup} setup */
function linkTo({ game, players = '', seed = '', rules = {}, dice = [], layout = '', practising }) {
  const basics = { game, players, seed, dice: dice.join(), rack: layout, practice: practising ? 'on' : '' };
  const ruleParts = Object.entries(rules).map(([key, value]) => [`rule.${key}`, `${value}`]);
  const parts = [...Object.entries(basics), ...ruleParts].filter(([, value]) => value);
  return `${isLocal ? '' : homeAddress}#${new URLSearchParams(parts)}`;
}

/**
 * The set-up in a link or in its fragment alone, if there is one.
 * @param {string} link
 * @returns {Setup | null}
 */
export function setupInLink(link) {
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  if (!fragment) return null;
  const parts = new URLSearchParams(fragment);
  const ruleParts = [...parts].filter(([key]) => key.startsWith('rule.'));
  const rules = Object.fromEntries(ruleParts.map(([key, value]) => [key.slice('rule.'.length), value]));
  const part = (/** @type {string} */ key) => parts.get(key) ?? '';
  const dice = part('dice') ? part('dice').split(',') : [];
  const practising = part('practice') === 'on';
  return {
    game: part('game'),
    players: part('players'),
    seed: part('seed'),
    layout: part('rack'),
    dice,
    rules,
    practising,
  };
}

/**
 * Fills the field `id`, and the note under it. With no set-up it empties both.
 * @param {string} id
 * @param {Setup | null} setup
 */
export function offerLink(id, setup) {
  byId(id, HTMLInputElement).value = setup ? linkTo(setup) : '';
  const why = t('This page is a file on your device, so the link has no address.');
  const how = t('The other person pastes it into their own Recreo, under Links.');
  setText(byId(`${id}-note`), setup && isLocal ? `${why} ${how}` : '');
  setText(byId(`${id}-copied`), '');
}

/**
 * Returns whether it was copied. A home or a classroom is served over plain HTTP, which has no
 * navigator.clipboard, so this uses execCommand.
 * @param {HTMLInputElement} field
 */
export function copyField(field) {
  field.select();
  return document.execCommand('copy');
}

/** @param {string} id */
export function copyLink(id) {
  const copied = copyField(byId(id, HTMLInputElement));
  setText(byId(`${id}-copied`), copied ? t('Copied.') : t('The link is selected: copy it yourself.'));
}
