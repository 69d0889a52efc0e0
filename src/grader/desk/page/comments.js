// The reasons that the teacher has given, to be used again.
import { make } from '../../../ui/web/dom.js';
import { intendedPart, theClass } from './store.js';

/**
 * Each reason of a criterion or of the adjustments, with the value that it first came with.
 * @param {string} part
 * @returns {Map<string, string>}
 */
export function reasonsGiven(part) {
  const reasons = new Map();
  for (const student of theClass.students) {
    const { reason, value } = intendedPart(student, part);
    if (reason && !reasons.get(reason)) reasons.set(reason, value);
  }
  return reasons;
}

/** A field that offers them. @param {string} part @param {Partial<HTMLInputElement>} properties */
export function reasonField(part, properties) {
  const input = make('input', { className: 'reason', autocomplete: 'off', ...properties });
  const list = make('datalist', { id: `reasons-${part}` });
  input.setAttribute('list', list.id);
  input.onfocus = () =>
    list.replaceChildren(...[...reasonsGiven(part).keys()].map((value) => make('option', { value })));
  return { input, list };
}
