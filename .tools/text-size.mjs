const TEXT_PROPERTIES = /^(font|font-size|(--[a-z-]*)?line-height)$/;
const WINDOW_LENGTH = /(?<![\w.-])-?[\d.]+[dsl]?v(w|h|min|max)\b/g;
/** A selector such as `[data-device='touch'] button` may begin at the page itself, and not under it. */
const ON_PAGE = /^(\[|:root)/;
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
    const pages = new Set();
    const queries = [];
    root.walkAtRules('media', (query) => void queries.push(query));
    for (const query of queries.filter(({ params }) => params.includes('--'))) {
      const page = `:where(${query.params.split(',').map((part) => selectorFor(part, query))})`;
      const outer = ruleAround(query);
      const isOutermost = outer === undefined || pages.has(outer);
      const selector = outer ? `&:where(${page}, ${page} *)` : page;
      const rule = new Rule({ selector, source: query.source }).append(query.nodes);
      if (isOutermost) {
        pages.add(rule);
        for (const inner of rule.nodes.filter(({ type }) => type === 'rule'))
          inner.selectors = inner.selectors.flatMap((one) => (ON_PAGE.test(one) ? [one, `&${one}`] : one));
      }
      query.replaceWith(rule);
    }
  },
};

function selectorFor(part, query) {
  const name = BREAKPOINT.exec(part.trim())?.[1];
  if (!name) throw query.error('Write a breakpoint as (--name), or several with commas between.');
  return `[data-window~='${name}']`;
}

function ruleAround({ parent }) {
  return parent && (parent.type === 'rule' ? parent : ruleAround(parent));
}
