// The keyboard. An arrow takes the open way that lies most nearly in its direction, and a digit
// takes an open way by its number, so every neighbour can be reached on any grid.
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LEAST_LEAN = 0.4; // the cosine of the widest angle that still counts as "that way"

// The open ways from the head, clockwise from the top.
function openWays(trail) {
  const here = trail.centre(trail.head);
  const ways = trail.links[trail.head].map((cell) => {
    const there = trail.centre(cell);
    const [x, y] = there.map((at, axis) => (at - here[axis]) / distance(here, there));
    return { cell, x, y, bearing: (Math.atan2(x, -y) + 2 * Math.PI + 0.01) % (2 * Math.PI) };
  });
  return ways.sort((a, b) => a.bearing - b.bearing);
}

function wayForArrow(trail, [x, y]) {
  // Of two ways that lean alike, take the one that does not lead back.
  const lean = (way) => way.x * x + way.y * y - (way.cell === trail.previous ? 0.01 : 0);
  const ways = openWays(trail).filter((way) => lean(way) > LEAST_LEAN);
  return ways.sort((a, b) => lean(b) - lean(a))[0];
}

function needsNumbers(trail) {
  const byArrow = Object.values(ARROWS).map((arrow) => wayForArrow(trail, arrow)?.cell);
  return trail.links[trail.head].some((cell) => !byArrow.includes(cell));
}

function listenToKeys(trail, game) {
  const commands = { Backspace: game.undo, "+": game.zoomIn, "=": game.zoomIn, "-": game.zoomOut };
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (commands[event.key]) {
      commands[event.key]();
    } else if ((arrow || /^[1-9]$/.test(event.key)) && !trail.isSolved) {
      const way = arrow ? wayForArrow(trail, arrow) : openWays(trail)[event.key - 1];
      if (way) {
        game.remember();
        trail.step(way.cell);
      }
      game.moved({ byKey: true, isBlocked: !way });
    } else {
      return;
    }
    event.preventDefault();
  });
}
