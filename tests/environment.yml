# The same as ../environment.yml, with what the tests need: conda env create -f tests/environment.yml
# conda-forge has no EPUBCheck, so install that with apt or Homebrew.
name: rulepress-tests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - glib
  - pikepdf>=10.3
  - ghostscript
  - poppler
  - pip
  - pip:
      - --prefer-binary
      - -e ..[dev]
