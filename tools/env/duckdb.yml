# The program that `ppl2sql run` drives.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - duckdb-cli=1.5
