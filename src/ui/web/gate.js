// Runs before the rest, and is written so that any browser can: an old one is told what it needs, and the rest does not start.
/* eslint-disable no-var */
(function () {
  var isNewEnough = 'DecompressionStream' in window && 'HTMLDialogElement' in window && 'ariaLabel' in Element.prototype && 'inert' in HTMLElement.prototype &&
    CSS.supports('selector(:has(a))');
  var lack = isNewEnough ? !('WebAssembly' in window) && 'no-webassembly' : 'too-old';
  var notice = lack && document.getElementById(lack);
  if (!notice) return;
  document.body.className = 'unfit';
  notice.removeAttribute('hidden');
})();
