# Writes the file INPUT to OUTPUT as the C array NAME.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "const unsigned char ${NAME}[] = {${bytes}};\n")
