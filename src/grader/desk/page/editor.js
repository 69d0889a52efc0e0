// Fields for one part of a student's marks. They are saved on Enter, or on leaving them.
// What was typed is never wiped: not by a refresh, nor by a refusal, nor by a change made in another tab.
import { make } from '../../../ui/web/dom.js';
import { showMessage } from './message.js';
import { button } from './parts.js';
import { OUT_OF_DATE, Refusal, messageOf } from './server.js';
import { findStudent, partOf, savePart } from './store.js';
import { t } from './words.js';

/** @import { Part, Student } from './types' */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

export const hasUnsavedText = () => document.querySelector('[data-unsaved]') !== null;

export class Editor {
  /** Says why a change was not saved. */
  notice = make('div', { className: 'refusal', role: 'alert' });
  #version = '';
  #isTyped = false;
  #isInConflict = false;
  #sending = 0;

  /** @param {Student} student @param {string} part @param {TextField} value @param {TextField} [reason] */
  constructor(student, part, value, reason) {
    this.student = student;
    this.part = part;
    this.value = value;
    this.reason = reason;
    for (const field of /** @type {HTMLElement[]} */ (reason ? [value, reason] : [value])) {
      field.addEventListener('input', () => this.#setTyped(true));
      field.addEventListener('blur', () => this.#saveIfTyped());
      field.addEventListener('keydown', ({ key }) => {
        if (key === 'Enter' && field instanceof HTMLInputElement) this.#saveIfTyped();
        if (key === 'Escape') this.#discard();
      });
    }
    this.refresh();
  }

  get #stored() {
    return partOf(findStudent(this.student.id) ?? this.student, this.part);
  }

  refresh() {
    if (this.#isTyped || this.#sending > 0) return;
    const { value, reason = '', version } = this.#stored;
    this.#version = version;
    if (this.value.value !== value) this.value.value = value;
    if (this.reason && this.reason.value !== reason) this.reason.value = reason;
  }

  /** As if it had been typed. @param {Partial<Part>} change */
  set({ value, reason }) {
    if (value !== undefined) this.value.value = value;
    if (reason !== undefined && this.reason) this.reason.value = reason;
    this.#save();
  }

  /** @param {boolean} isTyped */
  #setTyped(isTyped) {
    this.#isTyped = isTyped;
    this.value.toggleAttribute('data-unsaved', isTyped);
  }

  #clear() {
    this.#setTyped(false);
    this.#isInConflict = false;
    this.notice.replaceChildren();
  }

  #discard() {
    this.#clear();
    this.refresh();
  }

  #saveIfTyped() {
    if (this.#isTyped && !this.#isInConflict) this.#save();
  }

  async #save() {
    const typed = { value: this.value.value, reason: this.reason?.value, version: this.#version };
    this.#clear();
    this.#sending++;
    try {
      this.#version = await savePart(this.student.id, this.part, typed);
    } catch (error) {
      this.#refuse(error);
    }
    this.#sending--;
    this.refresh();
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#setTyped(true);
    this.notice.replaceChildren(make('p', {}, messageOf(error)));
    if (!this.notice.isConnected) {
      showMessage(
        `${this.student.name}: ${messageOf(error)} «${this.value.value} ${this.reason?.value ?? ''}»`,
      );
    }
    if (!(error instanceof Refusal && error.status === OUT_OF_DATE)) return;
    const { value, reason = '', version } = this.#stored;
    this.#isInConflict = true;
    this.#version = version;
    this.notice.append(make('p', {}, t('It is now: %s', `${value} ${reason}`.trim() || '—')),
      button(t('Save mine'), () => this.#save()), button(t('Keep that'), () => this.#discard()));
  }
}
