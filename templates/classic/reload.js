// Added to each page by `puzzlebook serve`: shows a mistake in the book, and reloads on a rebuild.
function watchForChanges(statusPath, version, mistake) {
  if (mistake) {
    const notice = document.createElement("pre");
    notice.setAttribute("role", "alert");
    notice.textContent = mistake;
    notice.id = "mistake";
    document.head.appendChild(document.createElement("style")).textContent = `
      #mistake { position: sticky; top: 0; z-index: 9; max-height: 50vh; overflow: auto; margin: 0; padding: 1rem 1.5rem;
        background: #8f1d1d; color: #fff; font-size: 16px; white-space: pre-wrap; }
      @media print { #mistake { display: none; } }`;
    document.body.before(notice); // outside the body, whose first child begins the first sheet
  }
  async function poll() {
    try {
      const status = await (await fetch(statusPath)).json();
      if (status.version !== version) return location.reload();
    } catch {
      // The server has stopped; it may come back.
    }
    setTimeout(poll, 500);
  }
  poll();
}
