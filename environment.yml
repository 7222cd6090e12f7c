# Python, Pango and rulepress for Windows, macOS and Linux: conda env create -f environment.yml
name: rulepress
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  # WeasyPrint first looks for GObject by a name that only this package has. On a Mac it would find Homebrew's.
  - glib
  # From here it needs no compiler on any Mac. pyproject.toml lists everything else.
  - pikepdf>=10.3
  - pip
  - pip:
      - --prefer-binary
      - -e .
