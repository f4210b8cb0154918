cmake_minimum_required(VERSION 3.21)
project(shinkei-suijaku LANGUAGES CXX)

set(SHINKEI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(SHINKEI_FUZZ "Also build the libFuzzer target (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make the Master's choices differ between platforms.
add_compile_options(-ffp-contract=off)

# Another project that links the libraries chooses its own warnings and optimisation.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp)
  return()
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror)

if(EMSCRIPTEN)
  # Bytes count everywhere but in the solver. A later -O2 does not undo -Oz in Emscripten 3.1.6.
  add_compile_options($<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,solver>,-O2,-Oz>
                      -flto -fno-exceptions)
elseif(SHINKEI_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=${SHINKEI_SANITIZE} -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SHINKEI_SANITIZE})
elseif(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2)
endif()

# A layer's files compile together more quickly. clang-tidy reads each alone, and so still notices a
# missing #include.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# GCC takes a file that is included this way for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_subdirectory(cpp)
set(CMAKE_UNITY_BUILD OFF)

if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
