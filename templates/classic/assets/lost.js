// The page for a wrong address: opens the maze that was meant, or offers the nearest.
const MOST_SLIPS = 3;
const plain = (text) => text.toUpperCase().replace(/\.HTML?$|[^A-Z0-9]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");

// The letters to add, drop or change to make one text of the other.
function slips(one, other) {
  let row = [...Array(other.length + 1).keys()];
  for (const letter of one) {
    const next = [row[0] + 1];
    [...other].forEach((it, at) => next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + (it !== letter))));
    row = next;
  }
  return row.at(-1);
}

const typed = location.pathname.split("/").findLast(Boolean) ?? "";
const offer = document.getElementById("meant");
const [meant] = MAZES
  .map((it) => ({ ...it, slips: Number(typed) === it.number ? 0 : slips(plain(typed).slice(0, 200), plain(it.id)) }))
  .sort((a, b) => a.slips - b.slips);
if (meant.slips <= MOST_SLIPS) {
  offer.href = `${offer.dataset.folder}${meant.id}.html`;
  offer.textContent = offer.dataset.text.replace("{number}", meant.number);
  offer.hidden = false;
  if (!meant.slips && offer.pathname !== location.pathname) location.replace(offer.href);
}
