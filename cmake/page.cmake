# The target `web`: this same project built for WebAssembly in web/, which leaves recreo.html here.
find_program(CLANG clang)
find_program(LLD wasm-ld)
find_program(ESBUILD esbuild)
if(NOT (RECREO_WEB AND CLANG AND LLD AND ESBUILD AND EXISTS /usr/include/wasm32-wasi))
  if(RECREO_WEB AND RECREO_TESTS)
    message(FATAL_ERROR "The tests need clang, lld, wasi-libc and esbuild. scripts/test installs them.")
  endif()
  message(STATUS "Building without the web page")
  add_custom_target(web COMMAND ${CMAKE_COMMAND} -E echo "The page needs clang, lld, wasi-libc and esbuild."
                        COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

include(ExternalProject)
ExternalProject_Add(web
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${PROJECT_BINARY_DIR}/web
  PREFIX ${PROJECT_BINARY_DIR}/CMakeFiles/web
  CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/wasi.cmake -DCMAKE_BUILD_TYPE=MinSizeRel
             -DRECREO_STRICT=${RECREO_STRICT} -DRECREO_PAGE=${PROJECT_BINARY_DIR}/recreo.html
  BUILD_ALWAYS ON
  INSTALL_COMMAND "")
# Optional, since scripts/play builds only the programs.
install(FILES ${PROJECT_BINARY_DIR}/recreo.html DESTINATION ${CMAKE_INSTALL_DATADIR}/recreo OPTIONAL)
