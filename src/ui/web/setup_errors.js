// Shows what is wrong with the set-up form, beside the field that it is wrong in.
// The C program finds the error and names the field. At most one error is shown at a time.
import { byId, make } from './dom.js';
import { ask } from './engine.js';

const form = byId('setup');

export function clearFieldError() {
  document.getElementById('field-error')?.remove();
  for (const control of form.querySelectorAll('[aria-invalid]')) {
    for (const attribute of ['aria-invalid', 'aria-describedby']) control.removeAttribute(attribute);
  }
}

/**
 * Returns the first field that is wrong, if any.
 * @param {Setup} setup
 */
export function markFieldError(setup) {
  clearFieldError();
  /** @type {FieldError} */
  const { control, index, error } = ask('find_form_fault', setup);
  const field = [...form.querySelectorAll('input')].filter(({ name }) => name === control)[index];
  if (!error || !field) return null;
  field.setAttribute('aria-invalid', 'true');
  field.setAttribute('aria-describedby', 'field-error');
  field.closest('label')?.append(make('b', { id: 'field-error', role: 'alert' }, error));
  return field;
}

/**
 * Returns whether every field is valid. If not, it brings the first wrong one into view.
 * @param {Setup} setup
 */
export function checkFields(setup) {
  const field = markFieldError(setup);
  field?.closest('details')?.setAttribute('open', '');
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
  return !field;
}
