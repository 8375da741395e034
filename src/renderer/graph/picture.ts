/** Pixels of the picture for each of the screen's. */
const SHARPNESS = 2;

function outlineOf(shape: SVGGraphicsElement): Path2D {
  if (shape instanceof SVGPathElement) return new Path2D(shape.getAttribute("d") ?? "");
  const [path, { x, y, width, height }] = [new Path2D(), shape.getBBox()];
  path.roundRect(x, y, width, height, shape instanceof SVGRectElement ? shape.rx.baseVal.value : width / 2);
  return path;
}

/**
 * A drawing as it is on screen, as a PNG in base 64. It is painted shape by shape, since an SVG that is loaded as an
 * image has neither the page's fonts nor its styles.
 */
export function pictureOf(drawing: SVGSVGElement): string {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [drawing.clientWidth * SHARPNESS, drawing.clientHeight * SHARPNESS];
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = getComputedStyle(document.body).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  [pen.lineCap, pen.lineJoin] = ["round", "round"];

  for (const shape of drawing.querySelectorAll<SVGGraphicsElement>("path, rect, circle, text")) {
    const { fill, stroke, strokeWidth, strokeDasharray, fontStyle, fontWeight, fontSize, fontFamily } =
      getComputedStyle(shape);
    pen.setTransform(new DOMMatrix().scale(SHARPNESS).multiply(shape.getCTM()!));
    [pen.fillStyle, pen.strokeStyle] = [fill, stroke].map((colour) => (colour === "none" ? "transparent" : colour)) as [
      string,
      string,
    ];
    pen.lineWidth = parseFloat(strokeWidth);
    pen.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    if (!(shape instanceof SVGTextElement)) {
      pen.fill(outlineOf(shape));
      pen.stroke(outlineOf(shape));
    } else if (shape.textContent) {
      const { x, y } = shape.getStartPositionOfChar(0);
      pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
      pen.strokeText(shape.textContent, x, y);
      pen.fillText(shape.textContent, x, y);
    }
  }
  return canvas.toDataURL("image/png").split(",")[1]!;
}
