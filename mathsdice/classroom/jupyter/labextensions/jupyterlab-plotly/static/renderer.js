// Draws a figure that a cell returns. JupyterLab fetches all 5 MB of plotly's own extension for
// every notebook, even if it is disabled. So this one takes its name, and is found first.
{
  const FIGURE = "application/vnd.plotly.v1+json";
  const HEIGHT = 360;
  const page = /** @type {any} */ (globalThis);

  const loadPlotly = async () => {
    const { baseUrl } = JSON.parse(page.document.getElementById("jupyter-config-data").text);
    if (!page.Plotly) await import(`${baseUrl}static/plotly.min.js`);
    return page.Plotly;
  };

  /** @param {any} Widget */
  const figureClass = (Widget) =>
    class extends Widget {
      /** @param {any} model */
      async renderModel(model) {
        const figure = structuredClone(model.data[FIGURE]);
        const layout = { height: HEIGHT, ...figure.layout };
        this.node.style.height = `${layout.height}px`;
        await (await loadPlotly()).react(this.node, { ...figure, layout });
        if (layout.width) return;
        this.resizes ??= new ResizeObserver(([{ contentRect: { width } }]) => {
          if (width) page.Plotly.relayout(this.node, { width });
        });
        this.resizes.observe(this.node);
      }

      dispose() {
        this.resizes?.disconnect();
        page.Plotly?.purge(this.node);
        super.dispose();
      }
    };

  /** The packages that JupyterLab shares with its extensions. @type {any} */
  let shared;
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["jupyterlab-plotly"] = {
    init: (/** @type {object} */ packages) => void (shared = packages),
    async get() {
      const [lumino] = Object.values(shared["@lumino/widgets"]);
      const Figure = figureClass((await lumino.get())().Widget);
      const rendererFactory = {
        safe: true,
        mimeTypes: [FIGURE],
        createRenderer: () => new Figure(),
      };
      const plugin = { id: "jupyterlab-plotly:figure", rendererFactory, rank: 2, dataType: "json" };
      return () => ({ __esModule: true, default: [plugin] });
    },
  };
}
