#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* columnas: 0 casilla, 1 armas, 2 viveres, 3 tesoros, 4 estado */
int J[2][5] = {{1,0,0,0,0},{1,0,0,0,0}};
int visita[51];
char *elem[4] = {"ningun objeto","arma","viveres","tesoro"};

int **asignarPosicionElementos()
{
    int **c = malloc(3*sizeof(int*));
    char ocupada[51] = "";
    int i, k;
    for (i=0; i<3; i++) {
        c[i] = malloc(8*sizeof(int));
        for (k=0; k<8; k++) {
            c[i][k] = rand()%49 + 2;
            if (ocupada[c[i][k]]) k--;
            else ocupada[c[i][k]] = 1;
        }
    }
    return c;
}
int LanzarDado() { return rand()%6 + 1; }
int generarEstado() { return 0 - (1 + rand()%3); }
void mostrarElemento(int posicion, int **c)
{
    int i, k, t = 0;
    for (i=0; i<3; i++)
        for (k=0; k<8; k++)
            if (c[i][k]==posicion) t = i+1;
    printf(" - En la casilla %d: %s\n", posicion, elem[t]);
}
int recogerElemento(int estado, int posicion, int **c)
{
    int k, fila = -estado-1;
    for (k=0; k<8; k++)
        if (c[fila][k]==posicion) { c[fila][k] = -1; return fila+1; }
    return 0;
}
void mostrarMensaje(int j)
{
    char *e[3] = {"fortaleza","hambre","super heroe"};
    printf(" - Participante %d ubicado en %d con estado %s\n", j+1, J[j][0], e[-J[j][4]-1]);
}
float calcularRiqueza(int a, int v, int t) { return ((float)a/2 + 1)*100 + 0.5*v + t; }

int main()
{
    int **c, j, ronda = 0, fin = 0;
    float r[2];
    srand(time(NULL));
    c = asignarPosicionElementos();
    while (!fin) {
        printf("\n.......... RONDA %d (enter) ..........", ++ronda);
        getchar();
        for (j=0; j<2 && !fin; j++) {
            int pos = J[j][0], dado = LanzarDado(), pos2 = pos + dado, x;
            printf("Participante %d lanza y obtiene %d\n", j+1, dado);
            J[j][4] = generarEstado();
            if (pos2 > 50) {
                printf(" - No avanza\n");
                mostrarMensaje(j);
            } else if (visita[pos2] == 2-j) {
                if (J[j][3] > 0) { J[j][3]--; printf(" - Avanza a casilla ajena y deja un tesoro\n"); }
                else { printf(" - La %d es ajena, retrocede\n", pos2); pos2 = pos2 < 11 ? 1 : pos2-10; }
                J[j][0] = pos2;
                mostrarMensaje(j);
            } else {
                visita[pos2] = j+1;
                J[j][0] = pos2;
                printf(" - Avanza\n");
                mostrarMensaje(j);
                mostrarElemento(pos2, c);
                x = recogerElemento(J[j][4], pos, c);
                if (x) { J[j][x]++; printf(" - Recoge %s\n", elem[x]); }
                else printf(" - No recoge nada\n");
            }
            fin = J[j][0] == 50;
        }
    }
    for (j=0; j<2; j++) {
        r[j] = calcularRiqueza(J[j][1], J[j][2], J[j][3]);
        printf("Participante %d -> riqueza %.1f (armas %d, viveres %d, tesoros %d)\n", j+1, r[j], J[j][1], J[j][2], J[j][3]);
    }
    if (r[0]==r[1]) printf("Sin ganador: empate\n");
    else printf("Ganador: participante %d\n", r[0]>r[1] ? 1 : 2);
    return 0;
}
