const TEXT_PROPERTIES = /^(font|font-size|(--[a-z-]*)?line-height)$/;
const WINDOW_LENGTH = /(?<![\w.-])-?[\d.]+[dsl]?v(w|h|min|max)\b/g;
const BREAKPOINT = /^\(--([a-z-]+)\)$/;

/** Lets style sheets be written as if there were no zoom. `src/ui/theme/zoom.ts` sets what the result reads. */
export const textSize = {
  postcssPlugin: 'text-size',
  Once(root, { result, Rule }) {
    if (result.opts.from?.includes('node_modules')) return;
    root.walkDecls((declaration) => {
      if (TEXT_PROPERTIES.test(declaration.prop))
        declaration.value = declaration.value.replace(
          /clamp\((?:[^()]|\([^()]*\))*\)|[\d.]+px/g,
          'calc($& + var(--text-boost))',
        );
      // Zoom would enlarge these past the window.
      declaration.value = declaration.value.replace(WINDOW_LENGTH, 'calc($& / var(--zoom))');
    });
    // A media query cannot see the zoom, so a breakpoint becomes a selector that adds no specificity.
    root.walkAtRules('media', (query) => {
      if (!query.params.includes('--')) return;
      const page = `:where(${query.params.split(',').map((part) => selectorFor(part, query))})`;
      query.replaceWith(
        new Rule({ selector: isInRule(query) ? `${page} &` : page, source: query.source }).append(query.nodes),
      );
    });
  },
};

function selectorFor(part, query) {
  const name = BREAKPOINT.exec(part.trim())?.[1];
  if (!name) throw query.error('Write a breakpoint as (--name), or several with commas between.');
  return `[data-window~='${name}']`;
}

function isInRule({ parent }) {
  return parent !== undefined && (parent.type === 'rule' || isInRule(parent));
}
