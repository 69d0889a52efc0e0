# The grader: a third program, which `recreo` hands over to. See src/cli/grading.h.
pkg_check_modules(archive IMPORTED_TARGET libarchive)
pkg_check_modules(vterm IMPORTED_TARGET vterm)
pkg_check_modules(event IMPORTED_TARGET libevent>=2.1)
set(system_folder os/bsd)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(system_folder os/linux)
  pkg_check_modules(seccomp IMPORTED_TARGET libseccomp>=2.4)
endif()
if(NOT (archive_FOUND AND vterm_FOUND AND event_FOUND) OR (system_folder STREQUAL "os/linux" AND NOT seccomp_FOUND))
  if(RECREO_TESTS)
    message(FATAL_ERROR "The tests need libarchive, libvterm, libevent and libseccomp.")
  endif()
  message(STATUS "libarchive, libvterm, libevent or libseccomp is missing, so Recreo will have no grader")
  return()
endif()

sources_in(grader_sources ${grader_folders} grader/run/forking grader/desk/server http ${system_folder})
embed_helpers(grader_sources ${common_helpers} forking.py whereabouts.py run.sh shim.c conio.h windows.h
              compiling.sh wine.sh keeper_windows.c respawn.c shim_windows.c keys_windows.h backport.py names2.py runner2.py
              Build.java Marking.java Calls.java Luck.java Console.java Game.java)
embed_files(grader_sources embedded_examples ${example_programs})
embed_files(grader_sources embedded_page src/grader/desk/page/*.html src/grader/desk/page/*.css src/grader/desk/page/*.js
            src/ui/web/dom.js src/ui/web/controls.css)
add_library(grader STATIC ${grader_sources})
target_link_libraries(grader PUBLIC native PRIVATE PkgConfig::archive PkgConfig::vterm PkgConfig::event $<TARGET_NAME_IF_EXISTS:PkgConfig::seccomp>)

add_executable(recreo-grader src/cli/main.c src/cli/graphics_elsewhere.c src/cli/grading_linked.c src/cli/marks_linked.c
                             src/cli/online_elsewhere.c)
target_link_libraries(recreo-grader PRIVATE grader)
add_dependencies(recreo recreo-grader)

# The grader compiles it with each machine's own gcc. This is so that it is checked like the rest.
if(RECREO_TESTS)
  add_library(shim OBJECT src/grader/run/helpers/shim.c src/grader/run/helpers/respawn.c)
endif()
