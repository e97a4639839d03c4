// An SVG loaded as an image would lose the page's styles and font, and the security policy forbids
// loading one. So each shape and word is painted again, from where the browser has put it.

type Pen = CanvasRenderingContext2D;

interface Mark {
  readonly box: DOMRect;
  draw(pen: Pen): void;
}

/** In pixels: the width of a slide, and the margin round the picture. */
const LONGER_SIDE = 1920;
const MARGIN = 40;

const LEFT_OUT = 'button, defs, .screen-only, .visually-hidden';

const fontOf = (style: CSSStyleDeclaration): string =>
  `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

function outlineOf(shape: SVGGeometryElement): Path2D {
  if (shape instanceof SVGPathElement) return new Path2D(shape.getAttribute('d') ?? '');
  if (shape instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = [shape.x1, shape.y1, shape.x2, shape.y2].map((at) => at.baseVal.value);
    return new Path2D(`M${x1} ${y1}L${x2} ${y2}`);
  }
  const points = shape.getAttribute('points');
  if (points) return new Path2D(`M${points}${shape instanceof SVGPolygonElement ? 'Z' : ''}`);

  const { x, y, width, height } = shape.getBBox();
  const path = new Path2D();
  if (shape instanceof SVGRectElement) {
    const radius = Math.min(shape.rx.baseVal.value, width / 2, height / 2);
    path.moveTo(x + width / 2, y);
    path.arcTo(x + width, y, x + width, y + height, radius);
    path.arcTo(x + width, y + height, x, y + height, radius);
    path.arcTo(x, y + height, x, y, radius);
    path.arcTo(x, y, x + width, y, radius);
    path.closePath();
  } else path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  return path;
}

function drawShape(pen: Pen, shape: SVGGraphicsElement, style: CSSStyleDeclaration): void {
  const { a, b, c, d, e, f } = shape.getScreenCTM()!;
  pen.transform(a, b, c, d, e, f);
  const unit = style.vectorEffect === 'non-scaling-stroke' ? 1 / Math.hypot(a, b) : 1;
  const width = parseFloat(style.strokeWidth) * unit;
  Object.assign(pen, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth: width,
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
    font: fontOf(style),
    textAlign: 'center',
  });
  pen.setLineDash((style.strokeDasharray.match(/[\d.]+/g) ?? []).map((dash) => +dash * unit));

  const outline = shape instanceof SVGGeometryElement && outlineOf(shape);
  const { x, y, width: across, height } = shape.getBBox();
  const text = shape.textContent ?? '';
  const at = [x + across / 2, y + height * aboveBaseline(pen)] as const;
  const { globalAlpha } = pen;
  const fill = (): void => {
    if (style.fill === 'none') return;
    pen.globalAlpha = globalAlpha * Number(style.fillOpacity);
    if (outline) pen.fill(outline);
    else pen.fillText(text, ...at);
  };
  const stroke = (): void => {
    if (style.stroke === 'none' || !width) return;
    pen.globalAlpha = globalAlpha * Number(style.strokeOpacity);
    if (outline) pen.stroke(outline);
    else pen.strokeText(text, ...at);
  };
  for (const each of style.paintOrder.startsWith('stroke') ? [stroke, fill] : [fill, stroke])
    each();
}

/** The share of a line of text that is above its baseline. Firefox 102 cannot say, so it has Andika's. */
function aboveBaseline(pen: Pen): number {
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText('');
  return above / (above + below) || 0.76;
}

/** Word by word, so that lines break where they do on the page. */
function wordsOf(node: Text, style: CSSStyleDeclaration): Mark[] {
  return [...node.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = range.getBoundingClientRect();
    const draw = (pen: Pen): void => {
      Object.assign(pen, { font: fontOf(style), fillStyle: style.color, textAlign: 'center' });
      pen.fillText(word, box.x + box.width / 2, box.y + box.height * aboveBaseline(pen));
    };
    return { box, draw };
  });
}

function marksOf(element: Element): Mark[] {
  const style = getComputedStyle(element);
  const hidden = style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0';
  if (hidden || element.matches(LEFT_OUT)) return [];
  const box = element.getBoundingClientRect();
  const own = (): Mark[] => {
    if (element instanceof HTMLCanvasElement)
      return [{ box, draw: (pen) => pen.drawImage(element, box.x, box.y, box.width, box.height) }];
    if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
      return [{ box, draw: (pen) => drawShape(pen, element, style) }];
    return [...element.childNodes].flatMap((node) =>
      node instanceof Element ? marksOf(node) : node instanceof Text ? wordsOf(node, style) : [],
    );
  };
  return own().map((mark) => ({
    box: mark.box,
    draw(pen) {
      pen.globalAlpha *= Number(style.opacity);
      mark.draw(pen);
    },
  }));
}

/** An element's drawings and words as they stand, the size of a slide. Undefined if none shows. */
export function paint(element: Element): HTMLCanvasElement | undefined {
  for (const chart of element.querySelectorAll('canvas')) chart.dispatchEvent(new Event('sharpen'));
  const marks = marksOf(element).filter(({ box }) => box.width + box.height > 0);
  if (marks.length === 0) return undefined;
  const edges = (edge: 'left' | 'top' | 'right' | 'bottom'): number[] =>
    marks.map(({ box }) => box[edge]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  const [width, height] = [Math.max(...edges('right')) - left, Math.max(...edges('bottom')) - top];
  const scale = (LONGER_SIDE - 2 * MARGIN) / Math.max(width, height);

  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale) + 2 * MARGIN;
  canvas.height = Math.round(height * scale) + 2 * MARGIN;
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = getComputedStyle(element).getPropertyValue('--paper');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, MARGIN - left * scale, MARGIN - top * scale);
  for (const mark of marks) {
    pen.save();
    mark.draw(pen);
    pen.restore();
  }
  return canvas;
}
