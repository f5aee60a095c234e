// Added to each page by `puzzlebook serve`: shows a mistake in the book, and reloads on a rebuild.
function watchForChanges(statusPath, version, mistake) {
  if (mistake) {
    const notice = document.createElement("pre");
    notice.setAttribute("role", "alert");
    notice.textContent = mistake;
    notice.style.cssText =
      "position: fixed; inset: 0 0 auto; z-index: 9; max-height: 70vh; overflow: auto; margin: 0; padding: 1rem 1.5rem;" +
      "background: #8f1d1d; color: #fff; font-size: 1rem; white-space: pre-wrap";
    document.body.append(notice);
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
