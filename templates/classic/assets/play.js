// The play page: draws the line, keeps the time, and joins the controls to them.
const HINT_STEPS = 4;
const MOST_UNDOS = 500;
const byId = (id) => document.getElementById(id);
const { maze, course } = JSON.parse(byId("data").textContent);
const spoken = JSON.parse(byId("spoken").textContent);
const svg = byId("board").querySelector("svg");
const trail = new Trail(maze, course);
const view = new View(svg, course.corridor);
const record = store.read(maze.id);
const undos = [];
let seconds = Number(record.seconds) || 0;
let isTiming = false;

function shape(tag, attributes) {
  const element = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const width = (share) => share * course.corridor;
const line = shape("path", { class: "trail", "stroke-width": width(0.34) });
const hint = shape("path", { class: "hint", "stroke-width": width(0.22), "stroke-dasharray": `0 ${width(0.36)}` });
const head = shape("circle", { class: "head", r: width(0.3), "stroke-width": width(0.06) });
const numbers = shape("g", { class: "numbers", "font-size": width(0.55) });

const clock = (total) => `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
const say = (text) => (byId("status").textContent = text);

function direction([x, y]) {
  const words = [[-y, "up"], [y, "down"], [-x, "left"], [x, "right"]];
  return words.filter(([lean]) => lean > LEAST_LEAN).map(([, word]) => spoken[word]).join(" ");
}

function showTimes() {
  byId("time").textContent = clock(seconds);
  byId("best").textContent = Number.isFinite(record.best) ? clock(record.best) : "–";
}

function save() {
  const progress = trail.isSolved ? { trail: [], seconds: 0 } : { trail: trail.cells, seconds };
  store.write(maze.id, Object.assign(record, progress));
}

function finish() {
  record.solved = true;
  if (!byId("show-solution").checked) record.best = Math.min(seconds, record.best ?? seconds);
  save();
  showTimes();
  say(`${spoken.solved} ${clock(seconds)}`);
  byId("finish").querySelector("a").focus({ preventScroll: true });
}

const game = {
  remember() {
    if (String(undos.at(-1)) !== String(trail.cells)) undos.push([...trail.cells]);
    if (undos.length > MOST_UNDOS) undos.shift();
    isTiming = true;
  },

  redraw() {
    const end = trail.isSolved ? course.exit : trail.centre(trail.head);
    const wasSolved = document.body.dataset.state === "solved";
    line.setAttribute("d", trail.path(trail.cells, course.entrance, end));
    head.setAttribute("transform", `translate(${end})`);
    head.setAttribute("visibility", trail.isSolved ? "hidden" : "visible");
    hint.removeAttribute("d");
    numbers.replaceChildren();
    Object.assign(document.body.dataset, { state: trail.isSolved ? "solved" : "playing", cell: trail.head });
    byId("finish").hidden = !trail.isSolved;
    if (trail.isSolved && !wasSolved) finish();
  },

  moved({ byKey = false, isBlocked = false } = {}) {
    game.redraw();
    if (trail.isSolved) return byId("finish").scrollIntoView({ block: "nearest" });
    save();
    view.keepInSight(trail.centre(trail.head));
    const ways = openWays(trail);
    const named = ways.map(({ x, y }, index) => `${index + 1} ${direction([x, y])}`).join(", ");
    const position = spoken.moved.replace("{step}", trail.cells.length - 1).replace("{ways}", named);
    say(isBlocked ? `${spoken.blocked} ${position}` : position);
    if (!byKey || !needsNumbers(trail)) return;
    ways.forEach(({ cell }, index) => {
      const [x, y] = trail.centre(cell);
      numbers.appendChild(shape("text", { x, y })).textContent = index + 1;
    });
  },

  undo() {
    while (String(undos.at(-1)) === String(trail.cells)) undos.pop(); // a gesture that led nowhere
    trail.cells = undos.pop() ?? trail.cells.slice(0, Math.max(1, trail.cells.length - 1));
    game.moved();
  },

  restart() {
    trail.retrace([]);
    [undos.length, seconds, isTiming] = [0, 0, false];
    showTimes();
    game.moved();
  },

  hint() {
    const way = trail.wayTo((cell) => cell === maze.goal).slice(0, HINT_STEPS + 1);
    hint.setAttribute("d", trail.path(way));
    const steps = way.slice(1).map((cell, index) => {
      const [from, to] = [trail.centre(way[index]), trail.centre(cell)];
      return direction(to.map((at, axis) => (at - from[axis]) / distance(from, to)));
    });
    say(`${spoken.hint}: ${steps.join(", ")}`);
  },

  zoomIn: () => view.show(trail.centre(trail.head), view.zoom * 1.5),
  zoomOut: () => view.show(view.middle, view.zoom / 1.5),
};

svg.querySelector(".walls").before(line, hint);
svg.append(head, numbers);
for (const element of document.querySelectorAll(".scripted")) element.hidden = false;
const buttons = { undo: game.undo, restart: game.restart, hint: game.hint, "zoom-in": game.zoomIn, "zoom-out": game.zoomOut };
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
listenToPointers(byId("board"), trail, view, game);
listenToKeys(trail, game);
addEventListener("beforeprint", () => view.show(view.middle, 1));
addEventListener("pagehide", () => isTiming && save());
setInterval(() => {
  if (isTiming && !trail.isSolved && !document.hidden) seconds++;
  showTimes();
}, 1000);

trail.retrace(Array.isArray(record.trail) ? record.trail : []);
game.redraw();
showTimes();
