# Each layer links only the one below it.
add_library(rules STATIC rules/card.cpp rules/deck.cpp rules/game.cpp rules/setup.cpp
                         rules/table.cpp)
target_include_directories(rules PUBLIC .)

# The part of ai/ that is compiled for speed rather than size.
add_library(solver STATIC ai/par.cpp ai/solver.cpp)
target_link_libraries(solver PUBLIC rules)

add_library(ai STATIC ai/computer.cpp ai/master.cpp ai/memory.cpp ai/outlook.cpp ai/position.cpp)
target_link_libraries(ai PUBLIC solver)

add_library(review STATIC review/review.cpp)
target_link_libraries(review PUBLIC ai)

add_library(session STATIC session/deal.cpp session/query.cpp session/save.cpp session/session.cpp
                           session/text.cpp session/view.cpp)
target_link_libraries(session PUBLIC review)

if(EMSCRIPTEN)
  add_executable(engine wasm/bindings.cpp)
  target_link_libraries(engine PRIVATE session)
  target_link_options(engine PRIVATE
    -Oz -flto --bind --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2097152 -sTOTAL_STACK=262144
    -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2)
  set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
else()
  foreach(tool arena baseline solve)
    add_executable(${tool} tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE session)
    set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  endforeach()
endif()
