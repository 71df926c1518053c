// The lesson's charts as SVG. They are made while the page is idle, in case Python is gone later.
import { chartPicture } from "../kit/plot.js";
import { within } from "./line.js";

/** @typedef {{title: string, summary: string, svg: string}} Picture */
/** @typedef {import("./keeper.js").Keeper} Keeper */

// Two fit across a page, with their words still large enough to read.
const SIZE = { width: 480, height: 320 };
const IDLE_MS = 4000;
const PATIENCE_MS = 30_000;

export class Pictures {
  /** @type {{copy: import("./copy.js").Copy, played: number, charts: Picture[]} | undefined} */
  made;
  /** @type {{chart: import("../kit/plot.js").Figure | null, more: boolean} | undefined} */
  heard;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  making = Promise.resolve();

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
  }

  get charts() {
    return this.made && this.made.copy.book === this.keeper.copy?.book ? this.made.charts : [];
  }

  get behind() {
    const { copy } = this.keeper;
    return Boolean(copy?.played) &&
      (this.made?.copy !== copy || this.made?.played !== copy?.played);
  }

  /** Making a picture holds up the page, so it waits for a pause in whatever the pupil is doing. */
  whenIdle = () => {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), IDLE_MS);
    const options = { capture: true, signal: this.keeper.closing.signal };
    for (const touch of ["click", "keydown"]) addEventListener(touch, this.whenIdle, options);
  };

  catchUp() {
    return this.making = this.making.then(async () => {
      await within(PATIENCE_MS, this.make().catch(console.warn));
    });
  }

  async make() {
    const { copy, carrier } = this.keeper;
    if (!copy || !carrier || carrier.lost || !this.keeper.owned || !this.behind) return;
    const played = copy.played;
    /** Running a chart's cell again must not show it twice. @type {Map<string, Picture>} */
    const charts = new Map();
    for (let number = 0, more = true; more; number += 1) {
      await carrier.ask("chart", { number });
      // Play has begun again, and comes first.
      if (!this.heard || this.keeper.copy !== copy || copy.played !== played) return;
      const { chart } = this.heard;
      more = this.heard.more;
      if (!chart || chart.empty) continue;
      const svg = await chartPicture(carrier, chart, SIZE);
      if (!svg) return;
      const { title, summary } = chart;
      charts.set(`${title} ${summary}`, { title, summary, svg });
    }
    this.made = { copy, played, charts: [...charts.values()] };
  }
}
