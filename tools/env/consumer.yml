# What the tests build other programs against ppl2sql with, besides CMake.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - make
  - pkg-config
