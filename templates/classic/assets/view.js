// The part of the maze that is in sight: zoom and pan, by way of the SVG's viewBox.
class View {
  constructor(svg, corridor) {
    this.svg = svg;
    const { width, height } = svg.viewBox.baseVal;
    this.whole = [width, height];
    this.mostZoom = Math.max(2, Math.max(width, height) / corridor / 5);
    this.show([width / 2, height / 2], 1);
  }

  get isZoomed() { return this.zoom > 1; }
  get unitsPerPixel() { return 1 / this.svg.getScreenCTM().a; }

  pointAt([clientX, clientY]) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  show(middle, zoom) {
    this.zoom = Math.min(Math.max(zoom, 1), this.mostZoom);
    this.size = this.whole.map((side) => side / this.zoom);
    this.middle = middle.map((at, axis) => {
      const half = this.size[axis] / 2;
      return Math.min(Math.max(at, half), this.whole[axis] - half);
    });
    const corner = this.middle.map((at, axis) => at - this.size[axis] / 2);
    this.svg.setAttribute("viewBox", [...corner, ...this.size].join(" "));
  }

  // Zoom, keeping `point` where it is on the screen.
  zoomAt(point, factor) {
    const zoom = Math.min(Math.max(this.zoom * factor, 1), this.mostZoom);
    this.show(between(point, this.middle, this.zoom / zoom), zoom);
  }

  // Slide the maze as a finger does that moves between these screen positions.
  pan(from, to) {
    const scale = this.unitsPerPixel;
    this.show(this.middle.map((at, axis) => at - (to[axis] - from[axis]) * scale), this.zoom);
  }

  keepInSight(point) {
    const middle = this.middle.map((at, axis) => {
      const slack = this.size[axis] * 0.35;
      return Math.min(Math.max(at, point[axis] - slack), point[axis] + slack);
    });
    this.show(middle, this.zoom);
  }
}
