const TEXT_PROPERTIES = /^(font|font-size|(--[a-z-]*)?line-height)$/;

/** Adds the player's `--text-boost` to every size of text, so that stylesheets can go on being written in px. */
export const textSize = {
  postcssPlugin: 'text-size',
  Once(root, { result }) {
    if (result.opts.from?.includes('node_modules')) return;
    root.walkDecls(TEXT_PROPERTIES, (declaration) => {
      declaration.value = declaration.value.replace(/clamp\([^()]*\)|[\d.]+px/g, 'calc($& + var(--text-boost))');
    });
  },
};
