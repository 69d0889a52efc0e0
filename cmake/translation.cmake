# Compiles the Spanish catalogue, and turns it into C.
find_program(MSGFMT msgfmt REQUIRED)
set(spanish_catalogue ${PROJECT_BINARY_DIR}/spanish_catalogue.c)
add_custom_command(
  OUTPUT ${spanish_catalogue}
  COMMAND ${MSGFMT} --check --no-hash --endianness=little -o es.mo ${PROJECT_SOURCE_DIR}/po/es.po
  COMMAND ${CMAKE_COMMAND} -DINPUT=es.mo -DOUTPUT=${spanish_catalogue} -DNAME=spanish_catalogue
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS po/es.po cmake/embed.cmake
  VERBATIM)
