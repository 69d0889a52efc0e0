// Small helpers that find, make and fill the page's elements.
// Whatever they are given as text stays text: names and files' contents are never read as markup.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A paragraph for each line; lines of a table or of code keep their columns.
 * @param {string} text
 */
export function paragraphs(text) {
  return text.split('\n\n').flatMap(/** @returns {HTMLElement[]} */ (block) => {
    const isCode = /^ {2}[^\t]*$/.test(block);
    if (isCode) return [make('pre', { tabIndex: 0 }, block)];
    const lines = block.split('\n').filter(Boolean);
    return lines.map((line) => make('p', { className: line.startsWith(' ') ? 'tabular' : '' }, line.trim()));
  });
}

/** @param {string} id @param {Node[]} children */
export const setChildren = (id, children) => byId(id).replaceChildren(...children);

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * Shows a message above everything, until it is dismissed. An empty one hides it.
 * @param {string} message
 * @param {{ label: string, act: () => void }} [offer] a button to go with it
 */
export function showMessage(message, offer) {
  setText(byId('message-text'), message);
  byId('message').hidden = !message;
  const onclick = () => {
    showMessage('');
    offer?.act();
  };
  setChildren('message-offer', offer ? [make('button', { className: 'primary', onclick }, offer.label)] : []);
}

/**
 * Fills in each %s or %d of a translated text.
 * @param {string} pattern
 * @param {...(string | number)} values
 */
export const format = (pattern, ...values) => pattern.replace(/%[sd]/g, () => `${values.shift() ?? ''}`);

/** What each part of the page was last built from. @type {Map<string, string>} */
const built = new Map();

export const forgetBuiltParts = () => built.clear();

/**
 * Builds an element's children again, if their data has changed.
 * @param {string} id
 * @param {unknown} data
 * @param {() => Node[]} build
 */
export function rebuild(id, data, build) {
  if (built.get(id) === JSON.stringify(data)) return;
  built.set(id, JSON.stringify(data));
  setChildren(id, build());
}

/**
 * Gives an element a player's colour, as `--player-colour`.
 * @template {HTMLElement} Kind
 * @param {number} player
 * @param {Kind} element
 */
export function inPlayerColour(player, element) {
  element.style.setProperty('--player-colour', `var(--player-${player})`);
  return element;
}
