# Every build has the fuzzers' compile commands, for clang-tidy. Only clang can link them.
add_library(ppl2sql_seeds STATIC EXCLUDE_FROM_ALL seeds.cpp)
target_include_directories(ppl2sql_seeds PUBLIC .)
target_link_libraries(ppl2sql_seeds PUBLIC ppl2sql::static)

add_library(ppl2sql_fuzz_target OBJECT EXCLUDE_FROM_ALL target.cpp)
target_link_libraries(ppl2sql_fuzz_target PUBLIC ppl2sql_seeds ppl2sql_internals)
target_link_options(ppl2sql_fuzz_target PUBLIC -fsanitize=fuzzer)

foreach(name query query_string regex schema)
  add_executable(ppl2sql_fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(ppl2sql_fuzz_${name} PRIVATE ppl2sql_fuzz_target)
endforeach()
target_sources(ppl2sql_fuzz_query PRIVATE query_mutator.cpp)
