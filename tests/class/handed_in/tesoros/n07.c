/* Acumula tesoros, con menu */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { int lista[3][8]; } Coleccion;
typedef struct { int numero, posicion, estado, cosas[3]; } Jugador;

const char *ELEM[] = {"armas", "viveres", "tesoros"};
const char *EST[] = {"fortaleza", "hambre", "super-heroe"};

Coleccion asignarPosicionElementos(void)
{
    Coleccion c;
    int usada[51] = {0}, n = 0;
    while (n < 24) {
        int p = 2 + rand() % 49;
        if (!usada[p]) {
            usada[p] = 1;
            c.lista[n / 8][n % 8] = p;
            n++;
        }
    }
    return c;
}

int LanzarDado(void) { return rand() % 6 + 1; }

int generarEstado(void) { return -1 - rand() % 3; }

void mostrarElemento(int posicion, Coleccion *c)
{
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 8; k++)
            if (c->lista[i][k] == posicion) {
                printf("\tLa casilla contiene %s\n", ELEM[i]);
                return;
            }
    printf("\tCasilla vacia\n");
}

int recogerElemento(int estado, int posicion, Coleccion *c)
{
    for (int k = 0; k < 8; k++)
        if (c->lista[-estado - 1][k] == posicion) {
            c->lista[-estado - 1][k] = 0;
            return -estado;
        }
    return 0;
}

void mostrarMensaje(Jugador j)
{
    printf("\tJ%d -> casilla %d, estado %s (%d)\n", j.numero, j.posicion, EST[-j.estado - 1], j.estado);
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0f + 1) * 100 + 0.5f * viveres + tesoros;
}

int leerNumero(void)
{
    char linea[80];
    if (fgets(linea, 80, stdin) == NULL) exit(0);
    return atoi(linea);
}

void partida(void)
{
    Coleccion c = asignarPosicionElementos();
    Jugador j[2] = {{1, 1, -1, {0}}, {2, 1, -1, {0}}};
    int duenio[51] = {0}, t = 0;
    float r[2];

    while (j[0].posicion != 50 && j[1].posicion != 50) {
        Jugador *a = &j[t];
        int dado = LanzarDado(), puede = 0;
        int destino = a->posicion + dado;
        printf("Turno del jugador %d\n\tResultado del dado: %d\n", a->numero, dado);
        if (destino > 50) {
            printf("\tPierde el tiro por pasarse\n");
            destino = a->posicion;
        } else if (duenio[destino] == 0) {
            printf("\tAvanza\n");
            duenio[destino] = a->numero;
            puede = 1; /* solo se recoge en casillas nuevas */
        } else if (duenio[destino] == a->numero) {
            printf("\tAvanza a una casilla que ya habia revisado\n");
        } else {
            int paga = 0;
            printf("\tLa %d fue visitada por el contrario\n", destino);
            if (a->cosas[2] > 0) {
                printf("\tDesea usar un tesoro? (1=si, 0=no): ");
                paga = leerNumero();
            }
            if (paga == 1) {
                a->cosas[2]--;
                printf("\tAvanza usando un tesoro\n");
            } else {
                destino = destino > 10 ? destino - 10 : 1;
                printf("\tRetrocede\n");
            }
        }
        a->posicion = destino;
        a->estado = generarEstado();
        mostrarMensaje(*a);
        if (puede) {
            mostrarElemento(destino, &c);
            int e = recogerElemento(a->estado, destino, &c);
            if (e) {
                a->cosas[e - 1]++;
                printf("\tRecoge %s\n", ELEM[e - 1]);
            }
        }
        t = !t;
    }
    for (t = 0; t < 2; t++) {
        r[t] = calcularRiqueza(j[t].cosas[0], j[t].cosas[1], j[t].cosas[2]);
        printf("Riqueza del jugador %d: %.2f\n", t + 1, r[t]);
    }
    if (r[0] == r[1]) printf("Hay un empate\n");
    else printf("Gana el jugador %d\n", r[0] > r[1] ? 1 : 2);
}

int main(void)
{
    int op;
    srand(time(NULL));
    do {
        printf("\n--- MENU ---\n1. Jugar\n2. Ayuda\n3. Salir\nElija: ");
        op = leerNumero();
        if (op == 1) partida();
        else if (op == 2) printf("Junte cosas por el camino y no pise donde piso el otro.\n");
        else if (op != 3) printf("Opcion no valida\n");
    } while (op != 3);
    return 0;
}
