# The toolchain for the page: clang, lld and wasi-libc.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

# Debian keeps wasi-libc's headers inside the host's, which must stay off the path.
add_compile_options(-nostdlibinc "SHELL:-isystem /usr/include/wasm32-wasi")
set(CMAKE_C_FLAGS_MINSIZEREL "-Oz" CACHE STRING "")
