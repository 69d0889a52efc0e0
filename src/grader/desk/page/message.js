// The one place for trouble that belongs to no field.
import { byId, setText } from '../../../ui/web/dom.js';

/** It stays above everything until it is dismissed. An empty one hides it. @param {string} message */
export function showMessage(message) {
  setText(byId('message-text'), message);
  byId('message').hidden = !message;
}
