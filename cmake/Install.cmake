# What `cmake --install` writes. No file names the prefix, so the tree may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(DIRECTORY include/ppl2sql TYPE INCLUDE)
install(TARGETS ${ppl2sql_libraries} EXPORT ppl2sql INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(PPL2SQL_BUILD_CLI)
  install(TARGETS ppl2sql_cli)
endif()

set(staged ${PROJECT_BINARY_DIR}/install-files)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ppl2sql)
configure_file(cmake/ppl2sql-config.cmake.in ${staged}/ppl2sql-config.cmake @ONLY)
write_basic_package_version_file(${staged}/ppl2sql-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/ppl2sql-config.cmake ${staged}/ppl2sql-config-version.cmake DESTINATION ${package_dir})
install(EXPORT ppl2sql NAMESPACE ppl2sql:: FILE ppl2sql-targets.cmake DESTINATION ${package_dir})

function(ppl2sql_install_pkg_config name libraries)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
             OUTPUT_VARIABLE libraries_to_headers)
  configure_file(cmake/ppl2sql.pc.in ${staged}/${name}.pc @ONLY)
  install(FILES ${staged}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# A C compiler does not link the C++ runtime unless told to.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(TRANSFORM runtime PREPEND -l)
list(JOIN runtime " " runtime)
string(APPEND runtime " -pthread")

# The archive is named in full because -lppl2sql prefers the shared library.
ppl2sql_install_pkg_config(ppl2sql-static "\${libdir}/libppl2sql.a ${runtime}")
if(TARGET ppl2sql_shared)
  ppl2sql_install_pkg_config(ppl2sql "-L\${libdir} -lppl2sql")
else()
  ppl2sql_install_pkg_config(ppl2sql "-L\${libdir} -lppl2sql ${runtime}")
endif()
