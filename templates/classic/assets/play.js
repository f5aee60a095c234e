// The play page: joins the controls to the line, the time and what is kept.
const HINT_STEPS = 4;
const MOST_UNDOS = 500;
const byId = (id) => document.getElementById(id);
const { maze, course } = JSON.parse(byId("data").textContent);
const spoken = JSON.parse(byId("spoken").textContent);
const board = byId("board");
const trail = new Trail(maze, course);
const view = new View(board.querySelector("svg"), course.corridor);
const pen = new Pen(view.svg, trail);
const kept = store.read(maze.id);
const stopwatch = new Stopwatch(Number(kept.seconds) || 0);
const undos = [];
let best = Number.isFinite(kept.best) ? kept.best : undefined;
let hasPeeked = Boolean(kept.hasPeeked); // a run that saw the solution sets no best time
let hinted = []; // the way that the hint shows, from the head

const say = (text) => (byId("status").textContent = text);

function direction(from, to) {
  const [x, y] = trail.heading(from, to);
  const words = [[-y, "up"], [y, "down"], [-x, "left"], [x, "right"]];
  return words.filter(([lean]) => lean > LEAST_LEAN).map(([, word]) => spoken[word]).join(" ");
}

function position() {
  const ways = openWays(trail).map((cell, index) => `${index + 1} ${direction(trail.head, cell)}`);
  return spoken.moved.replace("{step}", trail.cells.length - 1).replace("{ways}", ways.join(", "));
}

function showTimes() {
  byId("time").textContent = clock(stopwatch.seconds);
  byId("best").textContent = best === undefined ? "–" : clock(best);
}

function showHint(way) {
  hinted = way;
  pen.drawHint(way);
}

function showNumbers() {
  pen.drawNumbers(!trail.isSolved && needsNumbers(trail) ? openWays(trail) : []);
}

function save() {
  store.update(maze.id, trail.isSolved
    ? { trail: [], seconds: 0, hasPeeked: false, solved: true, best }
    : { trail: trail.cells, seconds: stopwatch.seconds, hasPeeked });
}

function finish() {
  stopwatch.run(false);
  if (!hasPeeked) best = Math.min(stopwatch.seconds, store.read(maze.id).best ?? best ?? Infinity);
  save();
  showTimes();
  view.showWhole();
  say(`${spoken.solved} ${clock(stopwatch.seconds)}`);
  byId("finish").querySelector("a")?.focus({ preventScroll: true });
}

const game = {
  // Called before each gesture that may move the line.
  remember() {
    if (String(undos.at(-1)) !== String(trail.cells)) undos.push([...trail.cells]);
    if (undos.length > MOST_UNDOS) undos.shift();
    stopwatch.run(true);
  },

  redraw(pointer) {
    const wasSolved = document.body.dataset.state === "solved";
    pen.drawLine(pointer);
    pen.drawNumbers([]);
    // A hint stays for as long as it is followed.
    showHint(hinted.includes(trail.head) ? hinted.slice(hinted.indexOf(trail.head)) : []);
    Object.assign(document.body.dataset, { state: trail.isSolved ? "solved" : "playing", cell: trail.head });
    board.classList.toggle("fresh", trail.cells.length === 1);
    if (!trail.isSolved && byId("finish").contains(document.activeElement)) board.focus();
    byId("finish").hidden = !trail.isSolved;
    if (trail.isSolved && !wasSolved) finish();
  },

  // Called after each gesture.
  moved({ byKey = false, isBlocked = false } = {}) {
    game.redraw();
    if (trail.isSolved) return byId("finish").scrollIntoView({ block: "nearest" });
    save();
    view.keepInSight(trail.centre(trail.head));
    say(isBlocked ? `${spoken.blocked} ${position()}` : position());
    if (byKey) showNumbers();
  },

  undo(how) {
    while (String(undos.at(-1)) === String(trail.cells)) undos.pop(); // a gesture that led nowhere
    trail.cells = undos.pop() ?? trail.cells.slice(0, Math.max(1, trail.cells.length - 1));
    game.moved(how);
  },

  restart() {
    trail.retrace([]);
    stopwatch.reset();
    [undos.length, hinted, hasPeeked] = [0, [], byId("show-solution").checked];
    showTimes();
    game.moved();
  },

  // Asking again shows more.
  hint() {
    if (trail.isSolved) return;
    const way = trail.wayTo((cell) => cell === maze.goal);
    showHint(way.slice(0, Math.max(hinted.length, 1) + HINT_STEPS));
    view.keepInSight(trail.centre(trail.head));
    say(`${spoken.hint}: ${hinted.slice(1).map((cell, index) => direction(hinted[index], cell)).join(", ")}`);
  },

  zoomIn: () => view.show(view.isZoomed ? view.middle : trail.centre(trail.head), view.zoom * 1.5),
  zoomOut: () => view.show(view.middle, view.zoom / 1.5),
};

for (const element of document.querySelectorAll(".scripted")) element.hidden = false;
const buttons = { undo: game.undo, restart: game.restart, hint: game.hint, "zoom-in": game.zoomIn, "zoom-out": game.zoomOut };
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", () => action());
listenToPointers(board, trail, view, game);
listenToKeys(board, trail, view, game);
board.addEventListener("focus", () => {
  if (trail.isSolved || !board.matches(":focus-visible")) return;
  say(position());
  showNumbers();
});
byId("show-solution").addEventListener("change", () => {
  hasPeeked = true;
  save();
});
addEventListener("beforeprint", () => view.showWhole());
// A phone may drop a hidden page without another word.
document.addEventListener("visibilitychange", () => stopwatch.isOn && save());
setInterval(showTimes, 250);

trail.retrace(Array.isArray(kept.trail) ? kept.trail : []);
game.redraw();
showTimes();
