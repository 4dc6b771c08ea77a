// What ipywidgets' slider lacks: it has no name, tells a screen reader its position in place of its
// value, and lets the value be edited to no effect. Run once for each view, with its <style>.
(style) => {
  const controls = style.closest(".logitlab-controls");
  const sliders = JSON.parse(style.dataset.sliders);
  const rows = () => [...controls.querySelectorAll(".logitlab-control")];
  const trackOf = (row) => row.querySelector(".noUi-target")?.noUiSlider;

  function label(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, value);
  }

  function describe(row, number) {
    const { name, play, values, labels } = sliders[number];
    const stop = trackOf(row)?.get();
    label(row.querySelector(".noUi-handle"), {
      "aria-label": name,
      "aria-valuemin": values[0],
      "aria-valuemax": values.at(-1),
      "aria-valuenow": values[stop],
      "aria-valuetext": labels[stop],
    });
    label(row.querySelector(".widget-readout"), {
      role: "textbox",
      "aria-label": name,
      spellcheck: false,
      style: `width: ${Math.max(...labels.map((text) => text.length)) + 2}ch`,
    });
    label(row.querySelector(".logitlab-play button"), {
      "aria-label": play,
      title: play,
      "aria-pressed": Boolean(row.querySelector(".fa-pause")),
    });
  }

  // A comma parts thousands in 2,800, as the labels write it, and is a decimal point in 0,5.
  function numberIn(text) {
    const plain = text.trim().replace("−", "-");
    const grouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
    return plain ? Number(plain.replaceAll(",", grouped ? "" : ".")) : NaN;
  }

  // Go to the nearest stop. That also writes the true value over whatever was typed.
  function settle(field, typed) {
    const row = field.closest(".logitlab-control");
    const gaps = sliders[rows().indexOf(row)].values.map((value) => Math.abs(value - typed));
    trackOf(row).set(Number.isFinite(typed) ? gaps.indexOf(Math.min(...gaps)) : trackOf(row).get());
  }

  function onValue(type, act) {
    controls.addEventListener(type, (event) => {
      if (event.target.matches(".widget-readout")) act(event.target, event);
    });
  }

  const selectAll = (field) => getSelection().selectAllChildren(field);
  onValue("focusin", selectAll);
  onValue("mousedown", (field, event) => {
    event.preventDefault(); // or the browser would put a caret in place of the selection
    field.focus();
    selectAll(field);
  });
  onValue("focusout", (field) => settle(field, numberIn(field.textContent)));
  onValue("keydown", (field, event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    settle(field, event.key === "Enter" ? numberIn(field.textContent) : NaN);
    selectAll(field);
  });

  // The parts arrive one by one, and each move overwrites the handle's attributes.
  const describeAll = () => rows().forEach(describe);
  const changes = { childList: true, subtree: true, attributeFilter: ["class"] };
  new MutationObserver(describeAll).observe(controls, changes);
  describeAll();
};
