# The server and the client: a fourth program, which `recreo` hands over to. See src/cli/online.h.
set(online_part src/cli/online_elsewhere.c)
if(NOT RECREO_ONLINE)
  return()
endif()

pkg_check_modules(online IMPORTED_TARGET libevent>=2.1 libcurl>=7.66 qrcodegen)
if(NOT online_FOUND AND RECREO_TESTS)
  message(FATAL_ERROR "The tests need libevent, libcurl and libqrcodegen.")
elseif(NOT online_FOUND)
  message(STATUS "libevent, libcurl or libqrcodegen is missing, so Recreo will have no online play")
  return()
endif()

sources_in(online_sources http online/server online/client)
add_library(online STATIC ${online_sources})
target_link_libraries(online PUBLIC native PkgConfig::online)
file(RELATIVE_PATH data_from_libexec ${CMAKE_INSTALL_FULL_LIBEXECDIR}/recreo ${CMAKE_INSTALL_FULL_DATADIR}/recreo)
set_property(SOURCE src/online/server/server.c PROPERTY COMPILE_DEFINITIONS RECREO_DATA_FROM_LIBEXEC="${data_from_libexec}")

add_executable(recreo-online src/cli/main.c src/cli/graphics_elsewhere.c src/cli/grading_elsewhere.c src/cli/online_linked.c)
target_link_libraries(recreo-online PRIVATE online)
add_dependencies(recreo recreo-online)

# The window can sit at a table too.
set(online_part src/cli/online_linked.c)
set(online_library online)
