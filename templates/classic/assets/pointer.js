// Mouse and touch. Dragging from the line draws; dragging elsewhere pans; two fingers zoom.
function listenToPointers(board, trail, view, game) {
  const TAP_SLOP = 6; // pixels
  const FINGER = 36; // pixels
  const TAP_REACH = 4; // cells
  const TRACK_LENGTH = 24; // points, which come to a few cells
  const { corridor } = trail.course;
  const box = board.querySelector(".start").getBBox();
  const arrow = [box.x + box.width / 2, box.y + box.height / 2];
  const pointers = new Map();
  let track = [];
  let gesture = null; // "undecided", "drawing" or "panning"

  const onScreen = (event) => [event.clientX, event.clientY];
  const isAt = (cell, point, reach) => distance(trail.centre(cell), point) <= reach;

  function decide(point) {
    const reach = Math.max(2 * corridor, FINGER * view.unitsPerPixel);
    const onLine = trail.nearest(trail.cells, point);
    const grabsLine = isAt(onLine, point, 0.6 * corridor) && !isAt(trail.head, point, 1.5 * corridor);
    // The arrow may stand well outside the first cell.
    const grabsArrow = trail.cells.length === 1 && distance(arrow, point) <= reach;
    if (trail.isSolved || !(grabsLine || grabsArrow || isAt(trail.head, point, reach))) return "panning";
    game.remember();
    if (grabsLine) trail.step(onLine);
    track = [trail.centre(trail.head)];
    draw(track[0], point);
    return "drawing";
  }

  // In small steps, so that the line takes every turn that a fast drag took.
  function draw(from, to) {
    const steps = Math.ceil(distance(from, to) / (corridor / 4));
    for (let step = 1; step <= steps; step++) {
      const point = between(from, to, step / steps);
      if (!track.length || distance(track.at(-1), point) > corridor / 8) track = [...track.slice(-TRACK_LENGTH), point];
      trail.follow([...track, point]);
    }
  }

  function tap(point) {
    if (trail.isSolved) return;
    game.remember();
    const place = trail.centre(trail.nearest([...trail.links.keys()], point));
    const isTapped = (cell) => isAt(cell, place, 0.01); // a crossing is two cells in one place
    const way = trail.wayTo(isTapped, TAP_REACH);
    const onLine = trail.cells.findLast(isTapped);
    if (way.length) way.forEach((cell) => trail.step(cell));
    else if (onLine !== undefined) trail.step(onLine);
    else {
      track = [];
      draw(trail.centre(trail.head), point); // along a corridor, as far as it goes
    }
    game.moved();
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (gesture === "drawing") game.moved(); // a second finger ends the stroke
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, onScreen(event));
    gesture = pointers.size === 1 ? "undecided" : "panning";
  });

  board.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = onScreen(event);
    if (!from) return;
    if (gesture === "undecided") {
      if (distance(from, to) < TAP_SLOP) return;
      gesture = decide(view.pointAt(from));
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      view.zoomAt(view.pointAt(other), distance(to, other) / Math.max(distance(from, other), 1));
    } else if (gesture === "panning") {
      view.pan(from, to);
    } else if (!trail.isSolved) {
      const passed = (event.getCoalescedEvents?.() ?? []).map(onScreen);
      const points = [from, ...passed, to].map((it) => view.pointAt(it));
      points.slice(1).forEach((point, index) => draw(points[index], point));
      game.redraw(points.at(-1));
    }
    pointers.set(event.pointerId, to);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    board.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (gesture === "drawing") game.moved();
      if (gesture === "undecided" && type === "pointerup") tap(view.pointAt(onScreen(event)));
      if (!pointers.size) gesture = null;
    });
  }

  board.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !view.isZoomed) return; // leave the page to scroll
    event.preventDefault();
    if (event.ctrlKey) view.zoomAt(view.pointAt(onScreen(event)), Math.exp(-clamp(event.deltaY, -40, 40) / 100));
    else view.pan([event.deltaX, event.deltaY], [0, 0]);
  }, { passive: false });
}
