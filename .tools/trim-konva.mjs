// A bundler cannot drop a class's unused methods, and the game asks little of Konva: its stages take no input, and its
// shapes paint themselves. To use one of these features, take its line out. Until then, its methods are not functions.
const LEFT_OUT = {
  input: `_pointerenter _pointerover _pointerleave _pointerdown _pointermove _pointerup _pointercancel _contextmenu _wheel
    _lostpointercapture setPointersPositions _getContentPosition getPointerPosition _getPointerById getRelativePointerPosition`,
  dragging: '_createDragElement startDrag _setDragPosition _listenDrag _dragChange _dragCleanup getDragDistance',
  hitTesting: 'getIntersection _getIntersection getAllIntersections intersects drawHitFromCache toggleHitCanvas',
  caching:
    'cache _getCachedSceneCanvas _getCachedHitCanvas _getCachedSceneRect _drawCachedSceneCanvas _drawCachedHitCanvas',
  exporting: 'toObject toJSON _createNode clone _toKonvaCanvas toCanvas toDataURL toImage toBlob _prepareToStringify',
  searching: 'find findOne _generalFind _descendants findAncestor findAncestors _isMatch getAbsoluteZIndex',
  measuring:
    'getClientRect isClientRectOnScreen _getTransformedRect _getPointsRect setAbsolutePosition _clearTransform',
  colours: `getRGB colorToRGBA _namedColorToRBA _rgbColorToRGBA _hslColorToRGBA _hex3ColorToRGBA _hex4ColorToRGBA
    _hex6ColorToRGBA _hex8ColorToRGBA`,
  fillsAndStrokes: `_fill _fillColor _fillPattern _fillLinearGradient _fillRadialGradient _getFillStyle _stroke
    _strokeLinearGradient _applyDecorationStyle _setFillPatternTransform`,
  builtInShapes: `_getProjectionToSegment _getProjectionToLine _prepareArrayForTween _cornerRadii drawRoundedRectPath
    drawRoundedPolygonPath`,
  tracing: 'getTrace _trace _enableTrace',
};
const NAMES = new Set(Object.values(LEFT_OUT).flatMap((names) => names.split(/\s+/)));
/** Every stage calls this to listen for input, so it is emptied instead. */
const EMPTIED = '_bindContentEvents';

function methodsIn({ body }) {
  return body
    .map((statement) => statement.declaration ?? statement)
    .flatMap((node) => (node.type === 'ClassDeclaration' ? node.body.body : (node.declarations ?? [])))
    .flatMap((node) => node.init?.properties ?? node)
    .filter(({ value }) => value?.type === 'FunctionExpression');
}

export const trimKonva = {
  name: 'trim-konva',
  apply: 'build',
  transform: {
    filter: { id: /\/konva\/lib\/(Node|Stage|Layer|Container|Shape|Context|Util)\.js$/ },
    handler(code) {
      for (const { key, start, end } of methodsIn(this.parse(code)).toReversed()) {
        if (key.name === EMPTIED) code = `${code.slice(0, start)}${EMPTIED}() {}${code.slice(end)}`;
        else if (NAMES.has(key.name)) code = code.slice(0, start) + code.slice(end).replace(/^,/, '');
      }
      return { code, map: null };
    },
  },
};
