# Writes the files INPUTS, which are apart by commas and named from ROOT, to OUTPUT as the list of strings NAME.
string(REPLACE "," ";" inputs "${INPUTS}")
set(rows "")
foreach(input ${inputs})
  file(READ ${ROOT}/${input} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND rows "{\"${input}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"grader/desk/embedded.h\"\nconst EmbeddedFile ${NAME}[] = {\n${rows}{0}};\n")
