# The static and the shared library. They are made of the same objects, and each holds all that it depends on.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ppl2sql_objects OBJECT ${sources})
target_include_directories(ppl2sql_objects PRIVATE include src)
set_source_files_properties(src/api/translate.cpp PROPERTIES COMPILE_DEFINITIONS PPL2SQL_VERSION="${PROJECT_VERSION}")
# Only src/core/format.cpp compiles fmt, which leaves no fmt library to find at run time.
target_include_directories(ppl2sql_objects SYSTEM PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>
                                                          ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(ppl2sql_objects PRIVATE ppl2sql_parser nlohmann_json::nlohmann_json)

set(antlr_runtime ${PROJECT_BINARY_DIR}/antlr4-runtime.o)
ppl2sql_add_antlr_runtime(ppl2sql_antlr_runtime ${antlr_runtime})

function(ppl2sql_add_library kind type)
  set(target ppl2sql_${kind})
  add_library(${target} ${type} $<TARGET_OBJECTS:ppl2sql_objects> $<TARGET_OBJECTS:ppl2sql_parser> ${antlr_runtime})
  add_library(ppl2sql::${kind} ALIAS ${target})
  add_dependencies(${target} ppl2sql_antlr_runtime)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ppl2sql EXPORT_NAME ${kind})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE Threads::Threads)
  set(ppl2sql_libraries ${ppl2sql_libraries} ${target} PARENT_SCOPE)
endfunction()

set(ppl2sql_libraries)
ppl2sql_add_library(static STATIC)
set(default_library static)

if(BUILD_SHARED_LIBS OR (PROJECT_IS_TOP_LEVEL AND NOT DEFINED BUILD_SHARED_LIBS))
  ppl2sql_add_library(shared SHARED)
  set(default_library shared)
  # Each minor version may change the layout of the API's structs.
  set_target_properties(ppl2sql_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(NOT APPLE)
    set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
    target_link_options(ppl2sql_shared PRIVATE LINKER:--version-script=${exports})
    set_target_properties(ppl2sql_shared PROPERTIES LINK_DEPENDS ${exports})
  endif()
endif()

# The project's own tools carry the library inside them. A parent project chooses with BUILD_SHARED_LIBS.
if(PROJECT_IS_TOP_LEVEL)
  add_library(ppl2sql::ppl2sql ALIAS ppl2sql_static)
else()
  add_library(ppl2sql::ppl2sql ALIAS ppl2sql_${default_library})
endif()
