// Asks for a fresh view when the old one is stale. The browser's half of widgets/following.py.

// The table answers first, and what nobody is looking at can wait for a lull.
const ON_SCREEN_MS = 300;
const OFF_SCREEN_MS = 2000;

/**
 * Returns a function that gives the latest view that had anything in it, so nothing flickers.
 * @template View
 * @param {import("./widget.js").App<View & {stale?: boolean}>} app
 * @param {() => object} [request] What else to send with each request.
 * @returns {() => View | undefined}
 */
export function followPlay(app, request = () => ({})) {
  /** @type {View | undefined} */
  let latest;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let onScreen = false;

  function plan() {
    const hidden = app.root.offsetWidth === 0;
    if (!app.view.stale || timer || app.waiting || app.lost || app.refusal || hidden) return;
    timer = setTimeout(() => {
      timer = undefined;
      app.ask("build", request());
    }, onScreen ? (latest ? ON_SCREEN_MS : 0) : OFF_SCREEN_MS);
  }

  const watcher = new IntersectionObserver((sightings) => {
    onScreen = sightings[sightings.length - 1].isIntersecting;
    clearTimeout(timer);
    timer = undefined;
    plan();
  }, { rootMargin: "100px" });
  watcher.observe(app.root);
  // After the paint: measuring the page any sooner would hold up the dice.
  app.afterDraw(() => app.view.stale && requestAnimationFrame(() => setTimeout(plan)));
  app.onClose(() => {
    watcher.disconnect();
    clearTimeout(timer);
  });

  return () => {
    if (!app.view.stale) latest = app.view;
    return latest;
  };
}
