// JupyterLab takes a relative link in Markdown for a file, and a link from the root misses the base
// URL of a Binder or a hub. So notebooks link to /mathsdice/..., and this puts the base in front.
// It is a prebuilt extension, small enough to need no build.
{
  const plugin = {
    id: "mathsdice:links",
    autoStart: true,
    /** @param {{serviceManager: {serverSettings: {baseUrl: string}}}} app */
    activate(app) {
      const base = new URL(app.serviceManager.serverSettings.baseUrl, location.href);
      if (base.pathname === "/") return;
      new MutationObserver(() => {
        for (const link of document.querySelectorAll('a[href^="/mathsdice/"]')) {
          link.setAttribute("href", new URL(`.${link.getAttribute("href")}`, base).href);
        }
      }).observe(document.body, { childList: true, subtree: true });
    },
  };
  const page = /** @type {any} */ (globalThis);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB.mathsdice = {
    init() {},
    get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
  };
}
