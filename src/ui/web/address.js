// Where this page is, and whether a Recreo server has sent it.
import { ask } from './engine.js';

/** The server changes this rule as it sends the page. Anywhere else the page can make no request. */
export const isServed = document.querySelector('meta[http-equiv=Content-Security-Policy]')?.getAttribute('content')?.includes("connect-src 'self'") ?? false;

/** The first screen's address. A table's is this and its code. */
export const homeAddress = isServed ? new URL('.', location.href).href : location.href.split('#')[0];

/** The code in what was typed, which may be a whole link; or ''. @param {string} typed @returns {string} */
export const codeIn = (typed) => ask('read_code', typed.replace(/[?#].*|\s/g, '').split('/').filter(Boolean).pop() ?? '');

export const codeInAddress = () => (isServed ? codeIn(location.pathname.split('/').pop() ?? '') : '');
