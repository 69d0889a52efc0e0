/* Tema 3 - corredor de los tesoros */
#include <stdio.h>
#include <stdlib.h>

struct listas { int a[8]; int v[8]; int t[8]; };

int pos[3], est[3], na[3], nv[3], nt[3];
int quien[51];
int lleno[51];
int i;

int libre()
{
	int n = 2 + rand() % 49;
	while (lleno[n] == 1)
		n = 2 + rand() % 49;
	lleno[n] = 1;
	return n;
}
struct listas asignarPosicionElementos()
{
	struct listas l;
	for (i = 0; i < 8; i++) l.a[i] = libre();
	for (i = 0; i < 8; i++) l.v[i] = libre();
	for (i = 0; i < 8; i++) l.t[i] = libre();
	return l;
}
int LanzarDado()
{
	return 1 + rand() % 6;
}
int generarEstado()
{
	return -1 - rand() % 3;
}
void mostrarElemento(int posicion, struct listas l)
{
	for (i = 0; i < 8; i++) {
		if (l.a[i] == posicion) printf("Elemento: ARMAS\n");
		if (l.v[i] == posicion) printf("Elemento: VIVERES\n");
		if (l.t[i] == posicion) printf("Elemento: TESOROS\n");
	}
	if (lleno[posicion] == 0) printf("Elemento: NINGUNO\n");
}
int recogerElemento(int estado, int posicion, struct listas l)
{
	for (i = 0; i < 8; i++) {
		if (l.a[i] == posicion && estado == -1) return 1;
		if (l.v[i] == posicion && estado == -2) return 2;
		if (l.t[i] == posicion && estado == -3) return 3;
	}
	return 0;
}
void mostrarMensaje(int jugador)
{
	if (est[jugador] == -1) printf("Posicion: %d  Estado: FORTALEZA\n", pos[jugador]);
	if (est[jugador] == -2) printf("Posicion: %d  Estado: HAMBRE\n", pos[jugador]);
	if (est[jugador] == -3) printf("Posicion: %d  Estado: SUPER-HEROE\n", pos[jugador]);
}
float calcularRiqueza(float armas, float viveres, float tesoros)
{
	return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
	struct listas l = asignarPosicionElementos();
	int j = 1, d, r;
	pos[1] = 1;
	pos[2] = 1;
	printf("ARMAS EN:");
	for (i = 0; i < 8; i++) printf(" %d", l.a[i]);
	printf("\nVIVERES EN:");
	for (i = 0; i < 8; i++) printf(" %d", l.v[i]);
	printf("\nTESOROS EN:");
	for (i = 0; i < 8; i++) printf(" %d", l.t[i]);
	printf("\n");
	do {
		printf("\nJUGADOR %d, pulse ENTER...", j);
		getchar();
		d = LanzarDado();
		est[j] = generarEstado();
		printf("Lanzamiento: %d\n", d);
		if (pos[j] + d <= 50) {
			pos[j] += d;
			if (quien[pos[j]] == 0) {
				printf("AVANZA\n");
				quien[pos[j]] = j;
				mostrarElemento(pos[j], l);
				r = recogerElemento(est[j], pos[j], l);
				if (r == 1) { na[j]++; printf("Obtiene ARMAS\n"); }
				if (r == 2) { nv[j]++; printf("Obtiene VIVERES\n"); }
				if (r == 3) { nt[j]++; printf("Obtiene TESOROS\n"); }
			} else if (quien[pos[j]] == j) {
				printf("AVANZA\n");
			} else if (nt[j] > 0) {
				nt[j]--;
				printf("AVANZA pagando un tesoro\n");
			} else {
				printf("RETROCEDE\n");
				if (pos[j] <= 10) pos[j] = 1;
				else pos[j] -= 10;
			}
		} else
			printf("SE PASA, pierde el turno\n");
		mostrarMensaje(j);
		if (j == 1) j = 2; else j = 1;
	} while (pos[1] != 50 && pos[2] != 50);

	printf("\nRIQUEZA 1: %f\n", calcularRiqueza(na[1], nv[1], nt[1]));
	printf("RIQUEZA 2: %f\n", calcularRiqueza(na[2], nv[2], nt[2]));
	if (calcularRiqueza(na[1], nv[1], nt[1]) > calcularRiqueza(na[2], nv[2], nt[2]))
		printf("GANADOR: JUGADOR 1\n");
	else if (calcularRiqueza(na[1], nv[1], nt[1]) < calcularRiqueza(na[2], nv[2], nt[2]))
		printf("GANADOR: JUGADOR 2\n");
	else
		printf("EMPATE\n");
	return 0;
}
