find_package(CLI11 2.3 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp)
add_executable(ppl2sql_cli ${cli_sources})
set_target_properties(ppl2sql_cli PROPERTIES OUTPUT_NAME ppl2sql)
target_link_libraries(ppl2sql_cli PRIVATE ppl2sql::static CLI11::CLI11 nlohmann_json::nlohmann_json)

# Loading the shared C++ runtime takes longer than a translation.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" PPL2SQL_HAS_STATIC_RUNTIME)
  if(PPL2SQL_HAS_STATIC_RUNTIME)
    target_link_options(ppl2sql_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()
