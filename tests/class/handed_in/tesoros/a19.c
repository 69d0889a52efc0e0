/*
 * Juego de tablero para dos personas.
 * Si igualan en riqueza se lleva el triunfo quien toco la meta.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

#define METROS 50
#define POR_TIPO 8

enum { NADA, ARMA, VIVER, TESORO };

typedef struct {
    int armas[POR_TIPO];
    int viveres[POR_TIPO];
    int tesoros[POR_TIPO];
} t_premios;

typedef struct {
    char alias[40];
    int ubicacion;
    int estado;
    int tiene[4];
    int recorrido[METROS + 1];
} t_jugador;

static void leer(const char *msj, char *buf, int tam)
{
    printf("%s", msj);
    if (fgets(buf, tam, stdin) == NULL)
        exit(0);
    buf[strcspn(buf, "\n")] = '\0';
}

static int confirmar(const char *msj)
{
    char r[40];
    do {
        leer(msj, r, sizeof r);
    } while (toupper(r[0]) != 'S' && toupper(r[0]) != 'N');
    return toupper(r[0]) == 'S';
}

static int indice(const int v[], int valor)
{
    int i;
    for (i = 0; i < POR_TIPO; i++)
        if (v[i] == valor)
            return i;
    return -1;
}

static void llenar(int v[], int tomadas[])
{
    int i = 0;
    while (i < POR_TIPO) {
        v[i] = 2 + rand() % (METROS - 1);
        if (tomadas[v[i]]++ == 0)
            i++;
    }
}

t_premios asignarPosicionElementos(void)
{
    t_premios p;
    int tomadas[METROS + 1] = {0};
    llenar(p.armas, tomadas);
    llenar(p.viveres, tomadas);
    llenar(p.tesoros, tomadas);
    return p;
}

int LanzarDado(void)
{
    return 1 + rand() % 6;
}

int generarEstado(void)
{
    return -(1 + rand() % 3);
}

void mostrarElemento(int posicion, const t_premios *p)
{
    if (indice(p->armas, posicion) >= 0)
        puts("| La casilla guarda un arma.");
    else if (indice(p->viveres, posicion) >= 0)
        puts("| La casilla guarda viveres.");
    else if (indice(p->tesoros, posicion) >= 0)
        puts("| La casilla guarda un tesoro.");
    else
        puts("| Casilla sin premio.");
}

int recogerElemento(int estado, int posicion, t_premios *p)
{
    int *v = estado == -1 ? p->armas : estado == -2 ? p->viveres : p->tesoros;
    int i = indice(v, posicion);
    if (i < 0)
        return NADA;
    v[i] = 0;
    return -estado;
}

void mostrarMensaje(const t_jugador *j)
{
    const char *e[] = {"", "fortaleza", "hambre", "super-heroe"};
    printf("| %s se ubica en la casilla %d. Estado: %s (%d).\n", j->alias, j->ubicacion, e[-j->estado], j->estado);
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return ((double)armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

static void desplazar(t_jugador *j, const t_jugador *otro, t_premios *p, int pasos)
{
    int tipo;
    j->ubicacion += pasos;
    j->estado = generarEstado();
    if (otro->recorrido[j->ubicacion]) {
        printf("| %s visito antes la casilla %d.\n", otro->alias, j->ubicacion);
        if (j->tiene[TESORO] == 0 || !confirmar("| Desea renunciar a un tesoro? (Si/No): ")) {
            j->ubicacion = j->ubicacion <= 10 ? 1 : j->ubicacion - 10;
            puts("| Retrocede.");
            return;
        }
        j->tiene[TESORO]--;
        puts("| Renuncia a un tesoro.");
    }
    printf("| Avanza %d m.\n", pasos);
    j->recorrido[j->ubicacion] = 1;
    mostrarElemento(j->ubicacion, p);
    tipo = recogerElemento(j->estado, j->ubicacion, p);
    if (tipo != NADA) {
        j->tiene[tipo]++;
        puts("| Premio recogido.");
    }
}

int main(void)
{
    t_jugador j[2] = {{"", 1, -1}, {"", 1, -1}};
    t_premios premios;
    char basura[40];
    double total[2];
    int n = 1, dado, i;

    srand(time(NULL));
    puts("+------------------------------+\n|       ACUMULA-TESOROS        |\n+------------------------------+");
    if (!confirmar("Estan listos para jugar? (Si/No): "))
        return 0;
    leer("Alias del primer jugador: ", j[0].alias, 40);
    leer("Alias del segundo jugador: ", j[1].alias, 40);
    premios = asignarPosicionElementos();

    while (j[n].ubicacion != METROS) {
        n = !n;
        printf("\n+--- Turno de %s ---\n", j[n].alias);
        leer("| <ENTER> lanza el dado ", basura, 40);
        dado = LanzarDado();
        printf("| El dado marca %d.\n", dado);
        if (j[n].ubicacion + dado <= METROS)
            desplazar(&j[n], &j[!n], &premios, dado);
        else
            puts("| El tiro sobrepasa la meta y se anula.");
        mostrarMensaje(&j[n]);
    }

    printf("\n%s alcanzo la meta.\n", j[n].alias);
    for (i = 0; i < 2; i++) {
        total[i] = calcularRiqueza(j[i].tiene[ARMA], j[i].tiene[VIVER], j[i].tiene[TESORO]);
        printf("Riqueza de %s: %.1f\n", j[i].alias, total[i]);
    }
    if (total[0] == total[1])
        puts("Igualan en riqueza, decide la llegada.");
    printf("GANADOR: %s\n", total[!n] > total[n] ? j[!n].alias : j[n].alias);
    return 0;
}
