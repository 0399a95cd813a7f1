# The C++ API and the function table are tested here. The rest is tested through the command, by pytest.
find_package(GTest REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(ppl2sql_unit_tests ${unit_sources})
target_link_libraries(ppl2sql_unit_tests PRIVATE ppl2sql::static GTest::gmock_main Threads::Threads)
target_include_directories(ppl2sql_unit_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
# GoogleTest's own headers come first: ANTLR's package leaves an older copy beside fmt's.
target_include_directories(ppl2sql_unit_tests SYSTEM PRIVATE $<TARGET_PROPERTY:GTest::gtest,INTERFACE_INCLUDE_DIRECTORIES>
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(ppl2sql_unit_tests PRIVATE PPL2SQL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A packaged GoogleTest may need a newer C++ runtime than the compiler's; it brings that along at run time.
  target_link_options(ppl2sql_unit_tests PRIVATE LINKER:--allow-shlib-undefined)
endif()
add_test(NAME unit COMMAND ppl2sql_unit_tests)

# Gives clang-tidy the examples' compile commands. test_install.py builds them, against an installed package.
enable_language(C)
file(GLOB example_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*.c ${PROJECT_SOURCE_DIR}/examples/*/*.cpp)
add_library(ppl2sql_examples OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(ppl2sql_examples PRIVATE ppl2sql::static)
