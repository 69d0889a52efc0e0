# The window and pictures: a second program, which `recreo` hands over to. See src/cli/graphics.h.
if(NOT RECREO_GRAPHICS)
  return()
endif()

pkg_check_modules(graphics IMPORTED_TARGET sdl2>=2.0.18 cairo cairo-pdf cairo-png cairo-svg pangocairo>=1.44)
if(NOT graphics_FOUND AND RECREO_TESTS)
  message(FATAL_ERROR "The tests need SDL2, Cairo and Pango. Install them, or set RECREO_GRAPHICS to OFF.")
elseif(NOT graphics_FOUND)
  message(STATUS "SDL2, Cairo or Pango is missing, so Recreo will have no window and no pictures")
  return()
endif()

sources_in(graphics_sources ui/picture ui/window)
add_library(graphics STATIC ${graphics_sources})
target_link_libraries(graphics PUBLIC native PkgConfig::graphics)

add_executable(recreo-graphics src/cli/main.c src/cli/graphics_linked.c src/cli/grading_elsewhere.c ${online_part})
target_link_libraries(recreo-graphics PRIVATE graphics ${online_library})
add_dependencies(recreo recreo-graphics)

# These are apart from the other tests and benchmarks, which build without the libraries.
if(RECREO_TESTS)
  foreach(name layout_test mixer_test)
    add_executable(${name} tests/graphics/${name}.c)
    target_link_libraries(${name} PRIVATE graphics test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
  endforeach()

  add_executable(bench_frame bench/graphics/frame.c)
  target_link_libraries(bench_frame PRIVATE graphics)
  set_target_properties(bench_frame PROPERTIES RUNTIME_OUTPUT_DIRECTORY bench OUTPUT_NAME frame)
endif()
