#ifndef JUEGO_H
#define JUEGO_H
typedef struct { int num, pos, estado, cuenta[4]; char marca[51]; } Jugador;
int *asignarPosicionElementos(void);
int LanzarDado(void);
int generarEstado(void);
void mostrarElemento(int pos, int *c);
int recogerElemento(int estado, int pos, int *c);
void mostrarMensaje(Jugador *j);
double calcularRiqueza(int a, int v, int t);
#endif
