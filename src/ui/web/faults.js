// Says what is wrong with the set-up at the field that it is wrong in.
import { byId, make } from './dom.js';
import { ask } from './engine.js';

const form = byId('setup');

export function clearFault() {
  document.getElementById('fault')?.remove();
  for (const control of form.querySelectorAll('[aria-invalid]')) {
    for (const attribute of ['aria-invalid', 'aria-describedby']) control.removeAttribute(attribute);
  }
}

/** Returns the first field that is wrong, if any. @param {Setup} setup */
export function markFault(setup) {
  clearFault();
  /** @type {FormFault} */
  const { control, index, error } = ask('find_form_fault', setup);
  const field = [...form.querySelectorAll('input')].filter(({ name }) => name === control)[index];
  if (!error || !field) return null;
  field.setAttribute('aria-invalid', 'true');
  field.setAttribute('aria-describedby', 'fault');
  field.closest('label')?.append(make('b', { id: 'fault', role: 'alert' }, error));
  return field;
}

/** Returns whether every field is sound; if not, it brings the first that is not into view. @param {Setup} setup */
export function checkFields(setup) {
  const field = markFault(setup);
  field?.closest('details')?.setAttribute('open', '');
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
  return !field;
}
