// The keyboard. An arrow takes the open way that lies most nearly in its direction, and a digit
// takes an open way by its number, so every neighbour can be reached on any grid.
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LEAST_LEAN = 0.4; // the cosine of the widest angle that still counts as "that way"
const PAN_STEP = 60; // pixels

// The cells that are open from the head, clockwise from the top.
function openWays(trail) {
  const bearing = (cell) => {
    const [x, y] = trail.heading(trail.head, cell);
    return (Math.atan2(x, -y) + 2 * Math.PI + 0.01) % (2 * Math.PI);
  };
  return [...trail.links[trail.head]].sort((a, b) => bearing(a) - bearing(b));
}

function wayForArrow(trail, arrow) {
  // Of two ways that lean alike, take the one that does not lead back.
  const lean = (cell) => dot(trail.heading(trail.head, cell), arrow) - (cell === trail.previous ? 0.01 : 0);
  const ways = openWays(trail).filter((cell) => lean(cell) > LEAST_LEAN);
  return ways.sort((a, b) => lean(b) - lean(a))[0];
}

function needsNumbers(trail) {
  const byArrow = Object.values(ARROWS).map((arrow) => wayForArrow(trail, arrow));
  return trail.links[trail.head].some((cell) => !byArrow.includes(cell));
}

function listenToKeys(board, trail, view, game) {
  const characters = { h: game.hint, H: game.hint, "+": game.zoomIn, "=": game.zoomIn, "-": game.zoomOut };

  function take(cell) {
    if (cell !== undefined) {
      game.remember();
      trail.step(cell);
    }
    game.moved({ byKey: true, isBlocked: cell === undefined });
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    // Character keys work only on the board, so that speech input cannot set them off (WCAG 2.1.4).
    const character = event.target === board ? event.key : "";
    if (arrow && event.shiftKey) {
      view.pan(arrow.map((part) => part * PAN_STEP), [0, 0]);
    } else if (arrow && !trail.isSolved) {
      board.focus();
      take(wayForArrow(trail, arrow));
    } else if (/^[1-9]$/.test(character) && !trail.isSolved) {
      take(openWays(trail)[character - 1]);
    } else if (event.key === "Backspace") {
      game.undo({ byKey: true });
    } else if (characters[character]) {
      characters[character]();
    } else {
      return;
    }
    event.preventDefault();
  });
}
