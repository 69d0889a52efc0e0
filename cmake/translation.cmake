# Compiles the Spanish catalogue, and turns it into C. The page takes only the strings that it can show.
find_program(MSGFMT msgfmt REQUIRED)
set(catalogue ${PROJECT_SOURCE_DIR}/po/es.po)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(select_strings
      COMMAND ${PROJECT_SOURCE_DIR}/scripts/strings base engine games analysis save judge/log judge/referee online/protocol play ui/web > page.pot
      COMMAND msgmerge --quiet --no-fuzzy-matching -o page.po ${catalogue} page.pot)
  set(catalogue page.po)
endif()

set(spanish_catalogue ${PROJECT_BINARY_DIR}/spanish_catalogue.c)
add_custom_command(
  OUTPUT ${spanish_catalogue}
  ${select_strings}
  COMMAND ${MSGFMT} --check --no-hash --endianness=little -o es.mo ${catalogue}
  COMMAND ${CMAKE_COMMAND} -DINPUT=es.mo -DOUTPUT=${spanish_catalogue} -DNAME=spanish_catalogue
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS po/es.po cmake/embed.cmake
  VERBATIM)
