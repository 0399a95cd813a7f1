# The C++ API and the function table are tested here. The rest is tested through the command, by pytest.
find_package(GTest REQUIRED)

add_library(ppl2sql_internals INTERFACE)
target_include_directories(ppl2sql_internals INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(ppl2sql_internals SYSTEM INTERFACE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)

function(ppl2sql_add_tests target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ppl2sql::static ppl2sql_internals GTest::gmock_main Threads::Threads)
  # GoogleTest's own headers come first: ANTLR's package leaves an older copy beside fmt's.
  target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:GTest::gtest,INTERFACE_INCLUDE_DIRECTORIES>)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # A packaged GoogleTest may need a newer C++ runtime than the compiler's; it brings that along at run time.
    target_link_options(${target} PRIVATE LINKER:--allow-shlib-undefined)
  endif()
endfunction()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
ppl2sql_add_tests(ppl2sql_unit_tests ${unit_sources})
target_compile_definitions(ppl2sql_unit_tests PRIVATE PPL2SQL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME unit COMMAND ppl2sql_unit_tests)

add_subdirectory(fuzz)
ppl2sql_add_tests(ppl2sql_thread_tests EXCLUDE_FROM_ALL threads/threads_test.cpp)
target_link_libraries(ppl2sql_thread_tests PRIVATE ppl2sql_seeds)

# Gives clang-tidy the examples' compile commands. test_install.py builds them, against an installed package.
enable_language(C)
file(GLOB example_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*.c ${PROJECT_SOURCE_DIR}/examples/*/*.cpp)
add_library(ppl2sql_examples OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(ppl2sql_examples PRIVATE ppl2sql::static)
