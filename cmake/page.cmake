# The target `web`: this same project built for WebAssembly in web/, which leaves recreo.html here.
set(page_lacks "")
foreach(tool clang wasm-ld esbuild)
  find_program(PAGE_TOOL_${tool} ${tool})
  if(NOT PAGE_TOOL_${tool})
    string(APPEND page_lacks " ${tool}")
  endif()
endforeach()
if(NOT EXISTS /usr/include/wasm32-wasi)
  string(APPEND page_lacks " wasi-libc")
endif()

if(page_lacks OR NOT RECREO_WEB)
  if(NOT RECREO_WEB)
    set(why_no_page "The page is left out, since RECREO_WEB is OFF.")
  elseif(RECREO_TESTS)
    message(FATAL_ERROR "The tests need these, which scripts/test installs:${page_lacks}")
  else()
    set(why_no_page "The page cannot be built without:${page_lacks}")
  endif()
  message(STATUS "${why_no_page}")
  add_custom_target(web COMMAND ${CMAKE_COMMAND} -E echo "${why_no_page}" COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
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
