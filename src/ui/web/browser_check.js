// Checks that the browser can run the page. If it cannot, this shows a notice that says what it needs, and
// marks the body as "unsupported", so that main.js does not start.
// It runs first, in a script of its own, and must stay in ES5, which any browser can read.
/* eslint-disable no-var */
(function() {
  var isNewEnough = 'DecompressionStream' in window && 'HTMLDialogElement' in window
    && 'ariaLabel' in Element.prototype && 'inert' in HTMLElement.prototype
    && CSS.supports('selector(:has(a))');
  if (isNewEnough && 'WebAssembly' in window) return;
  document.body.className = 'unsupported';
  document.getElementById(isNewEnough ? 'no-webassembly' : 'too-old')?.removeAttribute('hidden');
})();
