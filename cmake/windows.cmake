# recreo.exe: one static program with the grader in it. scripts/windows builds the libraries that it needs.
enable_language(RC)
pkg_check_modules(archive REQUIRED libarchive)
set(VTERM_SOURCE ${archive_PREFIX}/libvterm)
file(GLOB vterm_sources ${VTERM_SOURCE}/src/*.c)
add_library(vterm STATIC ${vterm_sources})
target_include_directories(vterm SYSTEM PUBLIC ${VTERM_SOURCE}/include)
target_compile_options(vterm PRIVATE -w)
find_program(RSVG rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(icon ${PROJECT_SOURCE_DIR}/packaging/recreo.svg)
add_custom_command(
  OUTPUT recreo.ico
  COMMAND ${RSVG} --width 32 --output 32.png ${icon}
  COMMAND ${RSVG} --width 256 --output 256.png ${icon}
  COMMAND ${ICOTOOL} --create --output recreo.ico 32.png --raw 256.png
  DEPENDS ${icon}
  VERBATIM)
set_source_files_properties(packaging/windows/recreo.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/recreo.ico;${PROJECT_SOURCE_DIR}/packaging/windows/recreo.manifest")

list(FILTER core_sources EXCLUDE REGEX "/text/width\\.c$")
sources_in(windows_sources os/windows ui/terminal/console ${grader_folders} grader/run/spawning)
embed_helpers(windows_sources ${common_helpers} spawning.py shim_windows.c keys_windows.h)
embed_files(windows_sources embedded_examples ${example_programs})
add_executable(recreo src/cli/main.c src/cli/grading_linked.c src/cli/marks_linked.c
                      src/cli/windows_elsewhere.c packaging/windows/recreo.rc
                      ${core_sources} ${spanish_catalogue} ${native_sources} ${windows_sources})
target_include_directories(recreo PRIVATE src include ${PROJECT_BINARY_DIR} packaging/windows)
target_compile_definitions(recreo PRIVATE LIBARCHIVE_STATIC)
target_link_directories(recreo PRIVATE ${archive_LIBRARY_DIRS})
target_link_libraries(recreo PRIVATE PkgConfig::jansson archive_static vterm z bcrypt)
target_link_options(recreo PRIVATE -static -s LINKER:--gc-sections LINKER:--stack=8388608)

# The grader compiles it with each machine's own gcc. This is so that it is checked like the rest.
add_library(shim OBJECT src/grader/run/helpers/shim_windows.c src/grader/run/helpers/keeper_windows.c)
target_compile_definitions(shim PRIVATE FOR_CPP)
