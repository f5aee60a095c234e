# Python, Pango and puzzlebook in a folder of their own. See install.md.
name: puzzlebook
channels: [conda-forge]
dependencies:
  - python=3.13
  - pango
  - pip
  - pip:
      - --prefer-binary
      - ..
