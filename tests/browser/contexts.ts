/** Runs in the page. Sprites are not in the document, so each context is noted as it is made. */
export function noteContexts() {
  window.contexts = new Set();
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const getContext = Object.getOwnPropertyDescriptor(prototype, 'getContext').value;
    prototype.getContext = function (...given) {
      const context = getContext.apply(this, given);
      window.contexts.add(context);
      return context;
    };
  }
}
