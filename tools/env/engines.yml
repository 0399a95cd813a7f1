# The engines that the tests run SQL on, and the Python tools.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - python-duckdb=1.5
  - pytz  # DuckDB needs it to return TIMESTAMP WITH TIME ZONE
  - pyspark=4.1
  - openjdk=17
  - postgresql=18
  - psycopg2
  - trino-server=434
  - trino-python-client
  - pytest
  - ruff
  - mypy
