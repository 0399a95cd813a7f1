# The target ppl2sql_jar builds ppl2sql-spark.jar: the classes of java/, and the library behind its JNI binding.
set(PPL2SQL_SPARK_JARS "$ENV{SPARK_HOME}/jars" CACHE PATH "The jars of the Spark to compile against")
find_package(Java 11 REQUIRED COMPONENTS Development)
find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)
if(BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The Spark extension holds the whole library: build it with BUILD_SHARED_LIBS=OFF")
endif()

set(contents ${CMAKE_CURRENT_BINARY_DIR}/contents)

add_library(ppl2sql_jni MODULE binding.cpp)
target_link_libraries(ppl2sql_jni PRIVATE ppl2sql::ppl2sql JNI::JNI nlohmann_json::nlohmann_json)
set_target_properties(ppl2sql_jni PROPERTIES SUFFIX .so SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY
                                             ${contents}/native/${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
if(LINUX)
  # The C++ runtime that a JVM has loaded may be older than ours.
  target_link_options(ppl2sql_jni PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL -s)
endif()

file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS java/*.java)
set(jar ${PROJECT_BINARY_DIR}/ppl2sql-spark.jar)
add_custom_command(
  OUTPUT ${jar}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${contents}/ppl2sql
  # Spark 3.5 still runs on Java 8.
  COMMAND ${Java_JAVAC_EXECUTABLE} --release 8 -encoding UTF-8 -proc:none -Xlint:all,-options,-path,-classfile
          $<$<BOOL:${PPL2SQL_WERROR}>:-Werror> -classpath ${PPL2SQL_SPARK_JARS}/* -d ${contents} ${java_sources}
  COMMAND ${Java_JAR_EXECUTABLE} --create --file ${jar} -C ${contents} .
  DEPENDS ppl2sql_jni ${java_sources}
  COMMENT "Building ppl2sql-spark.jar"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(ppl2sql_jar ALL DEPENDS ${jar})
