// A maze's links to the index and its neighbours keep to the filter, which is in the address.
{
  const filter = [...new URLSearchParams(location.search)].filter(([name]) => ["level", "grid"].includes(name));
  const query = filter.length ? `?${new URLSearchParams(filter)}` : "";
  const here = MAZES.findIndex(({ id }) => id === maze.id);
  const matches = (it) => filter.every(([name, value]) => String(it[name]) === value);
  const index = `../index.html${query}#${maze.id}`;
  const targets = new Map([
    ["../index.html", index],
    ...[[-1, MAZES.slice(0, here).findLast(matches)], [1, MAZES.slice(here + 1).find(matches)]]
      .map(([step, it]) => [`${MAZES[here + step]?.id}.html`, it && `${it.id}.html${query}`]),
  ]);
  for (const link of document.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href");
    if (!targets.has(href)) continue;
    link.setAttribute("href", targets.get(href) ?? index);
    if (targets.get(href)) continue;
    if (link.rel) link.remove();
    else link.textContent = spoken.all_mazes;
  }
}
