// What the player adds to the maze's picture: the line, a hint, and numbers on the open ways.
class Pen {
  constructor(svg, trail) {
    this.svg = svg;
    this.trail = trail;
    const width = (share) => share * trail.course.corridor;
    this.line = this.shape("path", { class: "trail", "stroke-width": width(0.34) });
    this.dots = this.shape("path", { class: "hint", "stroke-width": width(0.26), "stroke-dasharray": `0 ${width(0.4)}` });
    this.halo = this.shape("circle", { class: "halo", r: width(0.3) });
    this.head = this.shape("circle", { class: "head", r: width(0.3) });
    this.numbers = this.shape("g", { class: "numbers", "font-size": width(0.7), "stroke-width": width(0.18) });
    svg.querySelector(".walls").before(this.halo, this.line, this.dots, this.head);
    svg.append(this.numbers);
  }

  shape(tag, attributes) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  // With a pointer's position, the tip leans toward it, so that it glides from cell to cell.
  drawLine(pointer) {
    const { trail } = this;
    const tip = trail.isSolved ? trail.course.exit : trail.tip(pointer);
    this.line.setAttribute("d", trail.path(trail.cells, trail.course.entrance, tip));
    for (const circle of [this.halo, this.head]) {
      circle.setAttribute("cx", tip[0]);
      circle.setAttribute("cy", tip[1]);
    }
    this.head.classList.toggle("under", trail.tunnels.has(trail.head));
  }

  drawHint(cells) {
    this.dots.setAttribute("d", cells.length ? this.trail.path(cells) : "");
  }

  drawNumbers(cells) {
    this.numbers.replaceChildren();
    cells.forEach((cell, index) => {
      const [x, y] = this.trail.centre(cell);
      this.numbers.appendChild(this.shape("text", { x, y })).textContent = index + 1;
    });
  }
}
