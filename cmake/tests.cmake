# Every file in tests/unit/ and tests/e2e/ is a test, and every C file in bench/ a benchmark.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_program(NODE node REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS tests/support/*.c tests/games/*/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_compile_definitions(test_support PUBLIC RECREO_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC online PkgConfig::cmocka)

file(GLOB unit_tests CONFIGURE_DEPENDS tests/unit/*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()
target_link_libraries(assignment_test PRIVATE assignment)

file(GLOB program_tests CONFIGURE_DEPENDS tests/e2e/*.test.mjs)
foreach(source ${program_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME e2e_${name} COMMAND ${NODE} ${source})
  set_tests_properties(e2e_${name} PROPERTIES LABELS e2e TIMEOUT 2400 ENVIRONMENT RECREO_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# scripts/test --quick leaves these out: they build again, drive a browser or a screen, grade programs, or only compute for long.
set(slow_tests ${unit_tests} ${program_tests})
list(FILTER slow_tests INCLUDE REGEX
     "/(turtludo_four_players|[a-z0-9]+_solve|hindsight|release|grade|serve|join|page|docs|window|terminal)[^/]*$")
foreach(source ${slow_tests})
  get_filename_component(name ${source} NAME_WE)
  if(source MATCHES "mjs$")
    set(name e2e_${name})
  endif()
  set_property(TEST ${name} APPEND PROPERTY LABELS slow)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE online)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY bench OUTPUT_NAME ${name})
endforeach()

include(cmake/fuzz.cmake)
