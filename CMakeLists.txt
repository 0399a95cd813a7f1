cmake_minimum_required(VERSION 3.25)
project(ppl2sql VERSION 0.1.0 DESCRIPTION "Translates OpenSearch PPL into SQL" LANGUAGES CXX)

option(PPL2SQL_BUILD_CLI "Build the ppl2sql command" ${PROJECT_IS_TOP_LEVEL})
option(PPL2SQL_BUILD_SPARK "Build the Spark extension" OFF)
option(PPL2SQL_BUILD_TESTS "Build the C++ tests" OFF)
option(PPL2SQL_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(fmt 11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
include(cmake/Antlr.cmake)
ppl2sql_add_parser(ppl2sql_parser)

# Designated initializers that leave members at their defaults are the style of the API.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${PPL2SQL_WERROR}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # When it optimizes, g++ 12 sees overlapping copies in std::string's operator+, where there are none.
  add_compile_options($<$<NOT:$<CONFIG:Quick>>:-Wno-restrict>)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ppl2sql ${sources})
add_library(ppl2sql::ppl2sql ALIAS ppl2sql)
target_include_directories(ppl2sql PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(ppl2sql PUBLIC cxx_std_20)
set_source_files_properties(src/api/translate.cpp PROPERTIES COMPILE_DEFINITIONS PPL2SQL_VERSION="${PROJECT_VERSION}")
# Only src/core/format.cpp compiles fmt, which leaves no fmt library to find at run time.
target_include_directories(ppl2sql SYSTEM PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>
                                                  ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(ppl2sql PRIVATE ppl2sql_parser nlohmann_json::nlohmann_json)

if(PPL2SQL_BUILD_CLI)
  add_subdirectory(tools/cli)
endif()
if(PPL2SQL_BUILD_SPARK)
  add_subdirectory(tools/spark)
endif()
if(PPL2SQL_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
