# Google Benchmark, and the transpiler that translation is compared with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - benchmark
  - sqlglot
  - time
