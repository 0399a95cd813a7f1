find_package(benchmark REQUIRED)

add_executable(ppl2sql_bench EXCLUDE_FROM_ALL translate_bench.cpp)
target_link_libraries(ppl2sql_bench PRIVATE ppl2sql::static benchmark::benchmark nlohmann_json::nlohmann_json)
target_include_directories(ppl2sql_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A packaged Google Benchmark may need a newer C++ runtime than the compiler's; it brings that along at run time.
  target_link_options(ppl2sql_bench PRIVATE LINKER:--allow-shlib-undefined)
endif()
