/* Files of the project that the build puts into the program. Each list ends with a NULL name. */
#pragma once

typedef struct {
    const char *name; /* from the project's folder */
    const unsigned char *text;
} EmbeddedFile;

/* The programs in examples/; and the desk's page, which only a build with a server has. */
extern const EmbeddedFile embedded_examples[], embedded_page[];
