/* TurtLudo. The mistake: it compares a line with "l" and forgets the line break, so it waits for ever. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char respuesta[20] = "";
    printf("Escribe l para lanzar el dado\n");
    while (strcmp(respuesta, "l") != 0)
        if (!fgets(respuesta, sizeof respuesta, stdin)) return 1;

    int dado = rand() % 6 + 1;
    printf("@recreo 1 %d %d\n", dado, dado);
    return 0;
}
