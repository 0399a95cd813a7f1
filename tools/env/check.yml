# GoogleTest and the linters. GoogleTest cannot share the build environment: the ANTLR runtime overwrites its files.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-format=22
  - clang-tools=22
  - clang=22  # has the compiler's own headers, which clang-tidy reads
  - gtest
