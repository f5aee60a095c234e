// The index: solved marks, the way to the first unsolved maze, and the filters.
const cards = [...document.querySelectorAll(".cards li")];
const filters = document.querySelector(".filters");

function markSolved() {
  for (const card of cards) {
    card.querySelector(".solved").hidden = !store.read(card.dataset.id).solved;
  }
  const unsolved = cards.find((card) => card.querySelector(".solved").hidden) ?? cards[0];
  document.getElementById("play")?.setAttribute("href", unsolved.querySelector("a").getAttribute("href"));
}

function applyFilters() {
  const wanted = [...new FormData(filters)].filter(([, value]) => value);
  for (const card of cards) {
    card.hidden = wanted.some(([name, value]) => card.dataset[name] !== value);
  }
  for (const chapter of document.querySelectorAll(".chapter")) {
    chapter.hidden = !chapter.querySelector("li:not([hidden])");
  }
  const notice = document.getElementById("no-match");
  notice.textContent = cards.every((card) => card.hidden) ? notice.dataset.text : "";
}

filters.hidden = false;
filters.addEventListener("change", applyFilters);
// This also fires on coming back from a maze, when the page may be restored as it was left.
addEventListener("pageshow", () => {
  markSolved();
  applyFilters();
});
