# Generates the lexer and parser from grammar/. The tool and the runtime must be of one version.
find_program(ANTLR_EXECUTABLE NAMES antlr4 antlr REQUIRED)
find_path(ANTLR_INCLUDE_DIR antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)
find_library(ANTLR_LIBRARY NAMES libantlr4-runtime.a REQUIRED)
find_package(Threads REQUIRED)

function(ppl2sql_add_parser target)
  set(out ${PROJECT_BINARY_DIR}/generated)
  add_custom_command(
    OUTPUT ${out}/PplLexer.cpp ${out}/PplLexer.h ${out}/PplParser.cpp ${out}/PplParser.h
    COMMAND ${ANTLR_EXECUTABLE} -Werror -Dlanguage=Cpp -no-listener -package ppl2sql::grammar -o ${out}
            PplLexer.g4 PplParser.g4
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/grammar
    DEPENDS ${PROJECT_SOURCE_DIR}/grammar/PplLexer.g4 ${PROJECT_SOURCE_DIR}/grammar/PplParser.g4
    COMMENT "Generating the parser")
  add_library(${target} OBJECT ${out}/PplLexer.cpp ${out}/PplParser.cpp)
  target_include_directories(${target} SYSTEM PUBLIC ${out} ${ANTLR_INCLUDE_DIR})
  target_compile_definitions(${target} PUBLIC ANTLR4CPP_STATIC)
  target_link_libraries(${target} PUBLIC Threads::Threads)
endfunction()

# Makes the runtime one object file, which a static library can hold, unlike an archive.
function(ppl2sql_add_antlr_runtime target object)
  if(APPLE)
    set(all_members -Wl,-force_load)
  else()
    set(all_members -Wl,--whole-archive)
  endif()
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib ${all_members} ${ANTLR_LIBRARY} -o ${object}
    DEPENDS ${ANTLR_LIBRARY}
    COMMENT "Bundling the ANTLR runtime"
    VERBATIM)
  add_custom_target(${target} DEPENDS ${object})
endfunction()
