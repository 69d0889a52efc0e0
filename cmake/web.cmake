# Inside the WebAssembly build: the module, and the one file that holds it with its script and style.
sources_in(web_sources ui/web)
add_executable(module ${web_sources} ${core_sources} ${spanish_catalogue}) # no library: binutils cannot index one
set_target_properties(module PROPERTIES OUTPUT_NAME recreo.wasm)
target_include_directories(module PRIVATE src)
target_compile_definitions(module PRIVATE RECREO_WITHOUT_RUBRICS)

# Small is the aim. clang also runs binaryen's wasm-opt, if it is installed.
target_compile_options(module PRIVATE -flto)
target_link_options(module PRIVATE -flto -mexec-model=reactor LINKER:--strip-all LINKER:--compress-relocations
                    LINKER:--stack-first LINKER:-z,stack-size=1048576)

find_program(ESBUILD esbuild REQUIRED)
find_program(GZIP gzip REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/src/ui/web)
file(GLOB page_sources CONFIGURE_DEPENDS ${web}/*.js ${web}/*.css ${web}/*.html)
add_custom_command(
  OUTPUT ${RECREO_PAGE}
  COMMAND ${GZIP} -9 --no-name --keep --force recreo.wasm
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${PROJECT_BINARY_DIR} ${ESBUILD} ${web}/main.js ${web}/style.css
          --bundle --minify --log-level=warning --target=es2020 --loader:.gz=binary --outdir=bundle
  COMMAND ${ESBUILD} ${web}/browser_check.js --minify --log-level=warning --target=es5 --outdir=bundle
  COMMAND ${CMAKE_COMMAND} -DPAGE=${web}/page.html -DOUTPUT=${RECREO_PAGE} -P ${PROJECT_SOURCE_DIR}/cmake/inline.cmake
  DEPENDS module ${page_sources} cmake/inline.cmake
  VERBATIM)
add_custom_target(page ALL DEPENDS ${RECREO_PAGE})
