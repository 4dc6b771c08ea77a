// The form in which JupyterLab loads an extension. Ours imports none of its packages, so it needs
// no bundler.
window._JUPYTERLAB ??= {};
window._JUPYTERLAB.logitlab = {
  init() {},
  async get(path) {
    const { plugin } = await import(path);
    return () => plugin;
  },
};
