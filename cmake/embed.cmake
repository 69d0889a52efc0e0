# Writes the file INPUT to OUTPUT as the C array NAME. With END=0 it is a string.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "const unsigned char ${NAME}[] = {${bytes}${END}};\n")
