# conda env create -f environment.yml, from the top of the checkout
name: logitlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.14
  - pip
  - pip:
      - --editable . # the course, and all that pyproject.toml lists
