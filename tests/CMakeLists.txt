find_package(doctest REQUIRED)

# doctest's main(), and the helpers in support.hpp.
add_library(test-support STATIC release/native/main.cpp)
target_link_libraries(test-support PUBLIC session doctest::doctest)
target_include_directories(test-support PUBLIC release/native)
target_compile_definitions(test-support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/")

add_custom_target(engine-tests)

# Every NAME_test.cpp in the folder is a program of its own, so that it builds and runs alone.
function(add_suites folder prefix)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    set(suite ${prefix}${name})
    add_executable(${suite} ${source})
    target_link_libraries(${suite} PRIVATE test-support)
    add_dependencies(engine-tests ${suite})
    add_test(NAME ${suite} COMMAND ${suite})
    set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 300)
  endforeach()
endfunction()

add_suites(native "")
add_suites(release/native release_)

if(SHINKEI_FUZZ)
  add_executable(fuzz-save native/fuzz_save.cpp)
  target_link_options(fuzz-save PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it cannot rot.
  add_library(fuzz-save OBJECT native/fuzz_save.cpp)
endif()
target_link_libraries(fuzz-save PRIVATE session)
