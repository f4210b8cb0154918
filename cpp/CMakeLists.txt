if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # Invariants are asserted in native builds only.
  add_compile_definitions(NDEBUG)
  # Emscripten's -Oz turns inlining off, even of the accessors that are smaller than a call.
  add_compile_options(-finline-functions)
  # Every browser that the page supports has these instructions.
  add_compile_options(-msign-ext -mnontrapping-fptoint)
  # The module has one thread, and never exits.
  add_compile_options(-fno-threadsafe-statics -fno-c++-static-destructors)
endif()

foreach(folder rules ai review session series wasm)
  file(GLOB ${folder}_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
endforeach()

# Each layer links only the one below it.
add_library(rules STATIC ${rules_sources})
target_include_directories(rules PUBLIC .)
target_compile_features(rules PUBLIC cxx_std_20)

# The part of ai/ that is compiled for speed rather than size.
set(solver_sources ai/par.cpp ai/solver.cpp)
add_library(solver STATIC ${solver_sources})
target_link_libraries(solver PUBLIC rules)

list(REMOVE_ITEM ai_sources ${solver_sources})
add_library(ai STATIC ${ai_sources})
target_link_libraries(ai PUBLIC solver)

add_library(review STATIC ${review_sources})
target_link_libraries(review PUBLIC ai)

add_library(session STATIC ${session_sources})
target_link_libraries(session PUBLIC review)

add_library(series STATIC ${series_sources})
target_link_libraries(series PUBLIC session)

add_library(shinkei::rules ALIAS rules)
add_library(shinkei::session ALIAS session)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(EMSCRIPTEN)
  add_executable(engine ${wasm_sources})
  target_link_libraries(engine PRIVATE series)
  # The functions keep their names, by which scripts/page/split-engine.js knows them.
  target_link_options(engine PRIVATE
    -Oz -flto -Wl,-mllvm,-enable-merge-functions --bind --no-entry --profiling-funcs
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2097152 -sTOTAL_STACK=262144
    -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2)
  set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR} UNITY_BUILD OFF)
else()
  foreach(tool arena baseline solve)
    add_executable(${tool} tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE series)
    set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  endforeach()
endif()
