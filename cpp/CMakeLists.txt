if(EMSCRIPTEN)
  # Invariants are asserted in native builds only.
  add_compile_definitions(NDEBUG)
  # Emscripten's -Oz turns inlining off, even of the accessors that are smaller than a call.
  add_compile_options(-finline-functions)
  # Embind would use RTTI only to name types in errors, at 2 kB of the page's first part.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

# Each layer links only the one below it.
add_library(rules STATIC rules/card.cpp rules/deck.cpp rules/draw.cpp rules/game.cpp
                         rules/options.cpp rules/setup.cpp rules/table.cpp rules/text.cpp)
target_include_directories(rules PUBLIC .)

# The part of ai/ that is compiled for speed rather than size.
add_library(solver STATIC ai/par.cpp ai/solver.cpp)
target_link_libraries(solver PUBLIC rules)

add_library(ai STATIC ai/computer.cpp ai/handicap.cpp ai/master.cpp ai/memory.cpp ai/outlook.cpp
                      ai/position.cpp ai/ranks.cpp ai/rehearsal.cpp)
target_link_libraries(ai PUBLIC solver)

add_library(review STATIC review/coach.cpp review/progress.cpp review/recalls.cpp review/review.cpp)
target_link_libraries(review PUBLIC ai)

add_library(session STATIC session/choice.cpp session/deal.cpp session/misses.cpp session/query.cpp
                           session/race.cpp session/save.cpp session/session.cpp session/view.cpp)
target_link_libraries(session PUBLIC review)

if(EMSCRIPTEN)
  add_executable(engine wasm/analysis.cpp wasm/bindings.cpp wasm/plain.cpp)
  target_link_libraries(engine PRIVATE session)
  target_link_options(engine PRIVATE
    -Oz -flto -fno-rtti --bind --no-entry --profiling-funcs
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2097152 -sTOTAL_STACK=262144
    -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/wasm/unused-types.js)
  set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
else()
  foreach(tool arena baseline solve)
    add_executable(${tool} tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE session)
    set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  endforeach()
endif()
