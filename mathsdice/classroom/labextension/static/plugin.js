// Our JupyterLab extension. It is "prebuilt", and small enough to need no build.
{
  const START = "mathsdice:start-lesson";
  const RUN_AND_RETURN_TO_TOP = [
    "notebook:run-all-cells",
    "notebook:extend-marked-cells-top",
    "notebook:deselect-all",
  ];

  const page = /** @type {any} */ (globalThis);
  const notebookModule = import("./notebook.js");
  const takingTurns = new WeakSet();

  /** On a slow server one autosave can start before the last has ended. JupyterLab then takes its
   * own write for somebody else's, and asks the pupil whether to overwrite it.
   * @param {{save: () => Promise<void>}} context */
  const saveInTurn = (context) => {
    if (takingTurns.has(context)) return;
    takingTurns.add(context);
    const save = context.save.bind(context);
    let latest = Promise.resolve();
    context.save = () => latest = latest.then(save, save);
  };

  /** @param {any} app */
  const saveEachInTurn = (app) =>
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (/** @type {any} */ _notebook, /** @type {any} */ context) => saveInTurn(context),
    });

  /** JupyterLab drops a click that comes before the kernel is ready, so this one waits for it.
   * @param {any} app */
  const addStartCommand = (app) =>
    app.commands.addCommand(START, {
      label: "Start the lesson",
      async execute() {
        const notebook = app.shell.currentWidget;
        await notebook.context.ready;
        await notebook.sessionContext.ready;
        for (const command of RUN_AND_RETURN_TO_TOP) {
          if (app.shell.currentWidget === notebook) {
            await app.commands.execute(command);
          }
        }
      },
    });

  /** JupyterLab takes a relative link in Markdown for a file, and a link from the root misses the
   * base URL of a Binder or a hub. So notebooks link to /mathsdice/..., and the base is added here.
   * @param {any} app */
  const mendLinks = (app) => {
    const base = new URL(
      app.serviceManager.serverSettings.baseUrl,
      location.href,
    );
    if (base.pathname === "/") return;
    new MutationObserver(() => {
      for (const link of document.querySelectorAll('a[href^="/mathsdice/"]')) {
        link.setAttribute(
          "href",
          new URL(`.${link.getAttribute("href")}`, base).href,
        );
      }
    }).observe(document.body, { childList: true, subtree: true });
  };

  /** A lesson's widgets find their notebook by its element.
   * @param {any} app */
  const followNotebooks = (app) =>
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(/** @type {any} */ panel) {
        Promise.all([notebookModule, panel.context.ready]).then((
          [{ LessonNotebook }],
        ) =>
          page.mathsdiceNotebooks.set(
            panel.content.node,
            new LessonNotebook(panel),
          )
        );
      },
    });

  const plugins = [
    { id: "mathsdice:notebooks", autoStart: true, activate: followNotebooks },
    { id: "mathsdice:start", autoStart: true, activate: addStartCommand },
    { id: "mathsdice:saves", autoStart: true, activate: saveEachInTurn },
    { id: "mathsdice:links", autoStart: true, activate: mendLinks },
  ];
  page.mathsdiceNotebooks = new WeakMap();
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB.mathsdice = {
    init() {},
    get: () => notebookModule.then(() => () => ({ __esModule: true, default: plugins })),
  };
}
