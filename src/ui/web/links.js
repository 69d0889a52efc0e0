// Links to a set-up: writing them, reading them, and offering them to be copied.
import { homeAddress } from './address.js';
import { byId, setText } from './dom.js';
import { t } from './engine.js';

/** A file's path means nothing on another device, so there a link is only its last part. */
const isLocal = location.protocol === 'file:';

/** @param {Setup} setup */
function linkTo({ game, players = '', seed = '', rules = {}, dice = [], layout = '', practising }) {
  const parts = [['game', game], ['players', players], ['seed', seed], ['dice', dice.join()], ['rack', layout], ['practice', practising ? 'on' : ''],
    ...Object.entries(rules).map(([key, value]) => [`rule.${key}`, `${value}`])];
  return `${isLocal ? '' : homeAddress}#${new URLSearchParams(parts.filter(([, value]) => value))}`;
}

/** The set-up in a link or in its last part, if there is one. @param {string} link @returns {Setup | null} */
export function setupInLink(link) {
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  if (!fragment) return null;
  const parts = new URLSearchParams(fragment);
  const rules = [...parts].filter(([key]) => key.startsWith('rule.')).map(([key, value]) => [key.slice('rule.'.length), value]);
  const [game, players, seed, dice, layout] = ['game', 'players', 'seed', 'dice', 'rack'].map((key) => parts.get(key) ?? '');
  return { game, players, seed, layout, dice: dice ? dice.split(',') : [], rules: Object.fromEntries(rules), practising: parts.get('practice') === 'on' };
}

/** Fills the field `id`, and the note under it. With no set-up it empties both. @param {string} id @param {Setup | null} setup */
export function offerLink(id, setup) {
  byId(id, HTMLInputElement).value = setup ? linkTo(setup) : '';
  setText(byId(`${id}-note`), setup && isLocal ? t('This page is a file on your device, so the link has no address. The other person pastes it into their own Recreo, under Links.') : '');
  setText(byId(`${id}-copied`), '');
}

/** @param {string} id */
export async function copyLink(id) {
  const link = byId(id, HTMLInputElement);
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  setText(byId(`${id}-copied`), copied ? t('Copied.') : t('The link is selected: copy it yourself.'));
}
