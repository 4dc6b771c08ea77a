"""Each lesson's figures and sliders, in a module named after its subject."""
