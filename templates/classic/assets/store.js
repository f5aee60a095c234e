// Progress and best times, by maze ID. Where storage is blocked, nothing is kept.
const store = {
  read(id) {
    try {
      return { ...JSON.parse(localStorage.getItem(`puzzlebook:${id}`)) };
    } catch {
      return {};
    }
  },
  write(id, record) {
    try {
      localStorage.setItem(`puzzlebook:${id}`, JSON.stringify(record));
    } catch {
      // Playing goes on without it.
    }
  },
};
