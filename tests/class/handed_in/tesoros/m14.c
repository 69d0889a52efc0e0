/*
 * Practica: acumula-tesoros
 * Nota: no pongo objetos en la meta, y para llegar hace falta el numero justo.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LARGO 50
#define CANT 8

typedef struct { int lista[3][CANT]; } Coleccion;
typedef struct {
    int numero, posicion, estado;
    int armas, viveres, tesoros;
    int visito[LARGO + 1];
} Jugador;

const char *NOMBRE[] = {"ninguno", "arma", "viveres", "tesoro"};

Coleccion asignarPosicionElementos(void);
int LanzarDado(void);
int generarEstado(void);
void mostrarElemento(int posicion, Coleccion *c);
int recogerElemento(int estado, int posicion, Coleccion *c);
void mostrarMensaje(Jugador j);
double calcularRiqueza(int armas, int viveres, int tesoros);
void turno(Jugador *j, Jugador *otro, Coleccion *c);
char leerLetra(void);

int main(void)
{
    srand((unsigned) time(NULL));
    do {
        Jugador j[2];
        Coleccion c = asignarPosicionElementos();
        double r[2];
        int i;

        memset(j, 0, sizeof j);
        for (i = 0; i < 2; i++) {
            j[i].numero = i + 1;
            j[i].posicion = 1;
            j[i].estado = generarEstado();
        }
        for (i = 0; j[0].posicion != LARGO && j[1].posicion != LARGO; i = !i)
            turno(&j[i], &j[!i], &c);

        puts("\nPartida terminada.");
        for (i = 0; i < 2; i++) {
            r[i] = calcularRiqueza(j[i].armas, j[i].viveres, j[i].tesoros);
            printf("Jugador %d\tarmas=%d\tviveres=%d\ttesoros=%d\triqueza=%.1f\n",
                   i + 1, j[i].armas, j[i].viveres, j[i].tesoros, r[i]);
        }
        if (r[0] == r[1])
            puts("Resultado: empate.");
        else
            printf("Resultado: gana el jugador %d.\n", r[0] > r[1] ? 1 : 2);
        printf("Otra partida (s/n)? ");
    } while (leerLetra() == 's');
    return 0;
}

char leerLetra(void)
{
    char linea[80];
    if (fgets(linea, sizeof linea, stdin) == NULL)
        return 'n';
    return linea[0] == 'S' ? 's' : linea[0];
}

void turno(Jugador *j, Jugador *otro, Coleccion *c)
{
    int dado, destino, paga = 0;

    printf("\n[Jugador %d] Enter para tirar ", j->numero);
    leerLetra();
    dado = LanzarDado();
    destino = j->posicion + dado;
    printf("Valor del dado: %d\n", dado);
    if (destino > LARGO) {
        printf("No avanza: le faltan solo %d.\n", LARGO - j->posicion);
    } else if (otro->visito[destino]) {
        j->estado = generarEstado();
        printf("La casilla %d la visito el jugador %d.\n", destino, otro->numero);
        if (j->tesoros > 0) {
            printf("Tiene %d tesoro(s). Sacrificar uno (s/n)? ", j->tesoros);
            paga = leerLetra() == 's';
        }
        if (paga) {
            j->tesoros--;
            j->posicion = destino;
            j->visito[destino] = 1;
            puts("Avanza a cambio de un tesoro.");
        } else {
            j->posicion = destino > 10 ? destino - 10 : 1;
            puts("Retrocede.");
        }
    } else {
        int r;
        j->estado = generarEstado();
        j->posicion = destino;
        puts("Avanza.");
        mostrarElemento(destino, c);
        r = j->visito[destino] ? 0 : recogerElemento(j->estado, destino, c);
        j->visito[destino] = 1;
        switch (r) {
        case 1: j->armas++; break;
        case 2: j->viveres++; break;
        case 3: j->tesoros++; break;
        }
        if (r != 0)
            printf("Recogido: %s\n", NOMBRE[r]);
    }
    mostrarMensaje(*j);
}

Coleccion asignarPosicionElementos(void)
{
    Coleccion c;
    int bolsa[LARGO], n = 0, i;
    for (i = 2; i < LARGO; i++)
        bolsa[n++] = i;
    for (i = 0; i < 3 * CANT; i++) {
        int k = rand() % n;
        c.lista[i / CANT][i % CANT] = bolsa[k];
        bolsa[k] = bolsa[--n];
    }
    return c;
}

int LanzarDado(void) { return rand() % 6 + 1; }

int generarEstado(void) { return -(rand() % 3) - 1; }

void mostrarElemento(int posicion, Coleccion *c)
{
    int t, i, tipo = 0;
    for (t = 0; t < 3; t++)
        for (i = 0; i < CANT; i++)
            if (c->lista[t][i] == posicion)
                tipo = t + 1;
    printf("Objeto en la casilla: %s\n", NOMBRE[tipo]);
}

int recogerElemento(int estado, int posicion, Coleccion *c)
{
    int i;
    for (i = 0; i < CANT; i++)
        if (c->lista[-estado - 1][i] == posicion) {
            c->lista[-estado - 1][i] = -1;
            return -estado;
        }
    return 0;
}

void mostrarMensaje(Jugador j)
{
    const char *e[] = {"", "fortaleza", "hambre", "super-heroe"};
    printf("Jugador %d: posicion %d, estado %s\n", j.numero, j.posicion, e[-j.estado]);
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}
