# Every file in tests/fuzz/ is a libFuzzer target. Only a build that is instrumented for that, as the one that
# scripts/fuzz makes, can link them; any other compiles them, so that they are kept in step and can be linted.
file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  if(RECREO_INSTRUMENT MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE online)
endforeach()

# It plays the games whose saves the fuzzer begins with. Unlike `recreo`, it does not need the other three programs built.
add_executable(recreo-alone EXCLUDE_FROM_ALL src/cli/main.c ${elsewhere})
target_link_libraries(recreo-alone PRIVATE native)
