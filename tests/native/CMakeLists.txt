find_package(doctest REQUIRED)

add_executable(engine-tests
  main.cpp computer_test.cpp deck_test.cpp duel_test.cpp golden_test.cpp playout_test.cpp
  query_test.cpp review_test.cpp save_test.cpp session_test.cpp solver_test.cpp
  time_attack_test.cpp)
target_link_libraries(engine-tests PRIVATE session doctest::doctest)
target_compile_definitions(engine-tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures/")

foreach(suite computer deck duel golden playout query review save session solver time_attack)
  add_test(NAME ${suite} COMMAND engine-tests --source-file=*/${suite}_test.cpp)
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 300)
endforeach()

if(SHINKEI_FUZZ)
  add_executable(fuzz-save fuzz_save.cpp)
  target_link_libraries(fuzz-save PRIVATE session)
  target_link_options(fuzz-save PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it cannot rot.
  add_library(fuzz-save OBJECT fuzz_save.cpp)
  target_link_libraries(fuzz-save PRIVATE session)
endif()
