# conda env create -f environment.yml, from the top of the checkout
name: logitlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - babel>=2.16
  - ipykernel>=6.29.5,!=7.0.*
  - ipywidgets>=8.1.5
  - jupyterlab>=4.4
  - matplotlib-base>=3.11
  - numpy>=2.0
  - pandas>=2.2.3
  - python-docx>=1.1.2
  - tqdm>=4.66
  - pip
  - pip:
      - --editable . # the course, and the rest of what pyproject.toml lists
