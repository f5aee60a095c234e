// The player's line through a maze. It knows cells and passages, and nothing of grids.
const LOOK_AHEAD = 5; // steps
const TRACK_SLACK = 0.9; // of a step: enough to cut a corner, too little to go round the end of a wall
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const between = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];
const minus = ([ax, ay], [bx, by]) => [ax - bx, ay - by];
const dot = ([ax, ay], [bx, by]) => ax * bx + ay * by;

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

  heading(from, to) {
    const way = minus(this.centre(to), this.centre(from));
    return way.map((part) => part / Math.hypot(...way));
  }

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

  // Move toward the end of a pointer's recent track, for as long as an open way leads nearer.
  // A finger cuts corners and clips side turnings, so a way may run on through cells beside the track.
  follow(track) {
    const isBeside = (cell, from) => {
      const slack = TRACK_SLACK * distance(this.centre(cell), this.centre(from));
      return from === this.head || track.some((point) => distance(point, this.centre(cell)) < slack);
    };
    while (!this.isSolved) {
      const ways = this.explore(LOOK_AHEAD, isBeside);
      const next = this.nearest([...ways.keys()], track.at(-1));
      if (next === this.head) return;
      this.unwind(ways, next).forEach((cell) => this.step(cell));
    }
  }

  // The shortest way from the head to a cell that passes the test, or [] if none is within reach.
  wayTo(isWanted, reach = Infinity) {
    const ways = this.explore(reach);
    return this.unwind(ways, [...ways.keys()].find(isWanted));
  }

  // The cells within some steps of the head, nearest first, each with the cell that leads to it.
  explore(reach, mayEnter = () => true) {
    const ways = new Map([[this.head, { steps: 0 }]]);
    for (const [cell, { steps }] of ways) {
      for (const next of steps < reach ? this.links[cell] : []) {
        if (!ways.has(next) && mayEnter(next, cell)) ways.set(next, { from: cell, steps: steps + 1 });
      }
    }
    return ways;
  }

  unwind(ways, end) {
    const way = [];
    for (let cell = end; cell !== undefined; cell = ways.get(cell).from) way.push(cell);
    return way.reverse();
  }

  gate(a, b) {
    const key = a < b ? `${a} ${b}` : `${b} ${a}`;
    return this.course.gates[key] ?? between(this.centre(a), this.centre(b), 0.5);
  }

  // The place nearest a point on the head's ways out, or with no point its centre.
  tip(point) {
    const centre = this.centre(this.head);
    if (!point) return centre;
    const places = this.links[this.head].map((cell) => {
      const gate = this.gate(this.head, cell);
      const way = minus(gate, centre);
      return between(centre, gate, clamp(dot(minus(point, centre), way) / dot(way, way), 0, 1));
    });
    return places.reduce((best, place) => (distance(place, point) < distance(best, point) ? place : best));
  }

  // A smooth SVG path through these cells, broken where it passes under a bridge.
  path(cells, from = this.centre(cells[0]), to = this.centre(cells.at(-1))) {
    const parts = cells.map((cell, index) => {
      const onward = index + 1 < cells.length ? this.gate(cell, cells[index + 1]) : to;
      if (this.tunnels.has(cell)) return `M${onward}`;
      const centre = this.centre(cell);
      const inward = index ? this.gate(cells[index - 1], cell) : from;
      // A tip that is short of the centre, on the way in, must not curve out to it.
      const isShort = distance(inward, onward) + distance(onward, centre) < 1.01 * distance(inward, centre);
      return isShort ? `L${onward}` : `Q${centre} ${onward}`;
    });
    return `M${from}${parts.join("")}`;
  }
}
