/* The functions that the Acumula-Tesoros assignment asks for, with Recreo's default rules. They print in
 * Spanish. They share one source of chance, so call them from one thread. */
#ifndef RECREO_ACUMULA_TESOROS_H
#define RECREO_ACUMULA_TESOROS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The cell of each item, from 2 to 50; 0 once it has been picked up. */
typedef struct {
    int armas[8], viveres[8], tesoros[8];
} Coleccion;

typedef struct {
    int numero, posicion, estado, armas, viveres, tesoros;
} Jugador;

/* After this, the layout, the dice and the states are those of `recreo play tesoros --seed semilla`.
 * Without it they are random. */
void sembrarAzar(uint64_t semilla);

/* Puts the 24 items on different random cells. */
Coleccion asignarPosicionElementos(void);

/* From 1 to 6. */
int LanzarDado(void);

/* -1 for strength, -2 for hunger or -3 for superhero. */
int generarEstado(void);

/* Prints what lies on a cell. */
void mostrarElemento(int posicion, const Coleccion *coleccion);

/* Takes the cell's item if it is the one that the state takes. Returns 1 for a weapon, 2 for provisions, 3
 * for a treasure, or 0. Whether the cell was visited before is for the caller to check. */
int recogerElemento(int estado, int posicion, Coleccion *coleccion);

/* Prints a player's cell and state. */
void mostrarMensaje(const Jugador *jugador);

/* (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros, where the division keeps its half. */
double calcularRiqueza(int armas, int viveres, int tesoros);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
