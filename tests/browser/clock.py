"""Widgets take two quick taps for a double tap, so tests move the clock on between taps."""

PAUSE = """(() => {
  if (!window.skippedMs) {
    const now = performance.now.bind(performance);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const skippedBefore = new WeakMap();
    performance.now = () => now() + window.skippedMs;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        if (!skippedBefore.has(this)) skippedBefore.set(this, window.skippedMs);
        return stamp.call(this) + skippedBefore.get(this);
      },
    });
  }
  window.skippedMs = (window.skippedMs ?? 0) + 420;
})()"""


def pause(page):
    """As a person does between two taps. Timers are not hurried."""
    page.evaluate(PAUSE)
