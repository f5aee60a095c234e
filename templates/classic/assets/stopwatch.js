// Playing time. It stands still while the page is out of sight.
class Stopwatch {
  constructor(seconds) {
    this.reset(seconds);
    document.addEventListener("visibilitychange", () => this.run(this.isOn));
  }

  get seconds() { return this.banked + (this.since === null ? 0 : (performance.now() - this.since) / 1000); }

  run(isOn) {
    this.banked = this.seconds;
    this.isOn = isOn;
    this.since = isOn && !document.hidden ? performance.now() : null;
  }

  reset(seconds = 0) {
    Object.assign(this, { banked: seconds, since: null, isOn: false });
  }
}

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
