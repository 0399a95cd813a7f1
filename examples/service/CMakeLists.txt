cmake_minimum_required(VERSION 3.25)
project(query_service LANGUAGES CXX)

find_package(ppl2sql 0.1 REQUIRED)

add_executable(query_service main.cpp tenant_catalog.cpp)
target_link_libraries(query_service PRIVATE ppl2sql::ppl2sql)
