# What it takes to build ppl2sql, besides a C++20 compiler.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - antlr=4.13.1  # the tool and the runtime must be of one version
  - antlr-cpp-runtime=4.13.1
  - ccache
  - cli11=2
  - cmake>=3.25
  - fmt=12
  - ninja
  - nlohmann_json=3
  - utfcpp=4
