// Progress and best times, by maze ID. Where storage is blocked, nothing is kept.
const store = {
  read(id) {
    try {
      return { ...JSON.parse(localStorage.getItem(`puzzlebook:${id}`)) };
    } catch {
      return {};
    }
  },
  update(id, changes) {
    try {
      localStorage.setItem(`puzzlebook:${id}`, JSON.stringify({ ...store.read(id), ...changes }));
    } catch {
      // Playing goes on without it.
    }
  },
};
