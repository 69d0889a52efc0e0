# Compiles the Spanish catalogue, and turns it into C.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/es*.po)
set(spanish_catalogue ${PROJECT_BINARY_DIR}/spanish_catalogue.c)
add_custom_command(
  OUTPUT ${spanish_catalogue}
  COMMAND msgcat --force-po --use-first -o es.po ${catalogues}
  COMMAND ${MSGFMT} --check --no-hash --endianness=little -o es.mo es.po
  COMMAND ${CMAKE_COMMAND} -DINPUT=es.mo -DOUTPUT=${spanish_catalogue} -DNAME=spanish_catalogue
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${catalogues} cmake/embed.cmake
  VERBATIM)
