// Where this page is, and whether a Recreo server has sent it.
// One file serves both cases. Opened from a disk or from any other site, its content security policy
// forbids every request. `recreo serve` changes that policy as it sends the page, and tables then work.
import { ask } from './engine.js';

const policy = document.querySelector('meta[http-equiv=Content-Security-Policy]')?.getAttribute('content');

export const isServed = policy?.includes("connect-src 'self'") ?? false;

/** The first screen's address. A table's address is this one, followed by its code. */
export const homeAddress = isServed ? new URL('.', location.href).href : location.href.split('#')[0];

/**
 * The table's code in what was typed, which may be a whole link; or ''.
 * @param {string} typed
 * @returns {string}
 */
export const codeIn = (typed) => ask('read_code', typed.replace(/\s/g, ''));

const afterHome = () => (isServed ? location.pathname.split('/').pop() ?? '' : '');

export const codeInAddress = () => codeIn(afterHome());

/** Whether the address was meant for a table's, and has no code. */
export const isAddressMistyped = () => afterHome() !== '' && !codeInAddress();
