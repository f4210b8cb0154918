find_package(doctest REQUIRED)

# Optimising the tests takes longer than running them unoptimised. The engine is still optimised.
add_compile_options(-O0)
add_compile_definitions(DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# doctest's main(), and the helpers in support.hpp.
add_library(test-support STATIC native/main.cpp)
target_link_libraries(test-support PUBLIC series doctest::doctest)
target_compile_options(test-support PRIVATE -fno-sanitize=all)  # None of it is under test.
target_compile_definitions(test-support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/")

# doctest names its cases with __COUNTER__, which Clang 22 calls an extension.
target_compile_options(test-support PUBLIC
  "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-unknown-warning-option;-Wno-c2y-extensions>")

add_custom_target(engine-tests)

# Parsing these is half of the work of compiling a test.
file(GENERATE OUTPUT empty.cpp CONTENT "")
add_library(test-headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(test-headers PRIVATE test-support)
target_precompile_headers(test-headers PRIVATE <doctest/doctest.h> <algorithm> <array> <cmath>
  <fstream> <functional> <map> <memory> <optional> <set> <sstream> <string> <vector>)

# Every NAME_test.cpp is a program of its own, so that it builds and runs alone.
file(GLOB sources CONFIGURE_DEPENDS native/*_test.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM suite)
  add_executable(${suite} ${source})
  target_link_libraries(${suite} PRIVATE test-support)
  target_precompile_headers(${suite} REUSE_FROM test-headers)
  add_dependencies(engine-tests ${suite})
  add_test(NAME ${suite} COMMAND ${suite})
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 600)
endforeach()

if(SHINKEI_FUZZ)
  add_executable(fuzz-save native/fuzz_save.cpp)
  target_link_options(fuzz-save PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it cannot rot.
  add_library(fuzz-save OBJECT native/fuzz_save.cpp)
endif()
target_link_libraries(fuzz-save PRIVATE series)
