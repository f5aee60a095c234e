// The player's line through a maze. It knows cells and passages, and nothing of grids.
const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const between = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];

class Trail {
  constructor(maze, course) {
    this.maze = maze;
    this.course = course;
    this.tunnels = new Set(course.tunnels);
    this.links = maze.cells.map(() => []);
    for (const [a, b] of maze.passages) {
      this.links[a].push(b);
      this.links[b].push(a);
    }
    this.cells = [maze.start];
  }

  get head() { return this.cells.at(-1); }
  get previous() { return this.cells.at(-2); }
  get isSolved() { return this.head === this.maze.goal; }
  centre(cell) { return this.maze.cells[cell]; }

  // Go to an open neighbour, or back to any cell on the line. This is the only way to move.
  step(cell) {
    if (this.isSolved) return;
    const index = this.cells.lastIndexOf(cell);
    if (index >= 0) this.cells.length = index + 1;
    else if (this.links[this.head].includes(cell)) this.cells.push(cell);
  }

  retrace(cells) {
    this.cells = [this.maze.start];
    for (const cell of cells) this.step(cell);
  }

  nearest(cells, point) {
    const away = (cell) => distance(this.centre(cell), point);
    return cells.reduce((best, cell) => (away(cell) < away(best) - 0.01 ? cell : best));
  }

  // Move toward a point for as long as an open way leads nearer.
  follow(point) {
    while (!this.isSolved) {
      const ahead = this.links[this.head];
      // A finger may clip a side turning on its way past, so the turnings just behind count too.
      const behind = this.links[this.previous] ?? [];
      const next = this.nearest([this.head, ...ahead, ...behind], point);
      if (next === this.head) return;
      if (!ahead.includes(next)) this.step(this.previous);
      this.step(next);
    }
  }

  // The shortest way from the head to a cell that passes the test, or [] if none is within reach.
  wayTo(isWanted, reach = Infinity) {
    const found = new Map([[this.head, { steps: 0 }]]);
    for (const [cell, { steps }] of found) {
      if (isWanted(cell)) {
        const way = [];
        for (let at = cell; at !== undefined; at = found.get(at).from) way.push(at);
        return way.reverse();
      }
      for (const next of steps < reach ? this.links[cell] : []) {
        if (!found.has(next)) found.set(next, { from: cell, steps: steps + 1 });
      }
    }
    return [];
  }

  gate(a, b) {
    const key = a < b ? `${a} ${b}` : `${b} ${a}`;
    return this.course.gates[key] ?? between(this.centre(a), this.centre(b), 0.5);
  }

  // A smooth SVG path through these cells, broken where it passes under a bridge.
  path(cells, from = this.centre(cells[0]), to = this.centre(cells.at(-1))) {
    const parts = cells.map((cell, index) => {
      const onward = index + 1 < cells.length ? this.gate(cell, cells[index + 1]) : to;
      return this.tunnels.has(cell) ? `M${onward}` : `Q${this.centre(cell)} ${onward}`;
    });
    return `M${from}${parts.join("")}`;
  }
}
