site_name: hamtour
use_directory_urls: false
theme:
  name: readthedocs
  highlightjs: false
hooks: [scripts/manual_hooks.py]
extra_css: [manual.css]
validation:
  links:
    not_found: warn
    anchors: warn
    unrecognized_links: warn
not_in_nav: |
  /results/
nav:
  - Overview: README.md
  - Tutorial: tutorial.md
  - Guides:
      - State a problem: problems.md
      - Read and write files: formats.md
      - Find the best tour: best.md
      - Make a puzzle, or tour a shape: puzzles.md
      - Count, list and sample: counting.md
      - Prove a theorem: theorems.md
      - Check an answer: evidence.md
      - Check it in Lean: lean.md
      - Use any SAT solver: encodings.md
      - Filter many graphs: streams.md
      - Sweep a family: sweeps.md
      - Make a picture: pictures.md
  - Reference:
      - The command: command.md
      - The library: library.md
      - The certificate format: certificates.md
      - Limits: limits.md
      - Performance: performance.md
      - Upgrading: CHANGELOG.md
  - Internals:
      - Engines and their methods: methods.md
      - Architecture: architecture.md
      - Contributing: contributing.md
