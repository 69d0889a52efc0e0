# How everything is compiled.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2") # no NDEBUG: asserts stay on, and none is inside the play-out loop
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(RECREO_VERSION="${PROJECT_VERSION}")

# macOS and the BSDs declare all that they have, and hide their own additions from whoever asks for a standard.
if(WIN32)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _USE_MATH_DEFINES _WIN32_WINNT=0x0A00)
elseif(CMAKE_SYSTEM_NAME MATCHES "Linux|WASI")
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
endif()

# Initialisers leave the usual fields to be zero on purpose, as C allows.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
  # An unnamed enum is how C names a whole number, such as a width that is then scaled.
  add_compile_options(-Wno-enum-float-conversion)
endif()
if(MINGW)
  add_compile_options(-Wno-float-conversion) # its own isfinite sets that off
endif()
if(RECREO_STRICT)
  add_compile_options(-Werror)
endif()

# The engine holds each game's structs as bytes. Sums must round alike on every platform, since `best` compares them.
add_compile_options(-fno-strict-aliasing -ffp-contract=off -ffunction-sections -fdata-sections)

separate_arguments(instrument UNIX_COMMAND "${RECREO_INSTRUMENT}")
add_compile_options(${instrument})
add_link_options(${instrument})
