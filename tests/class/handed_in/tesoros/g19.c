#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct minero { char alias[32]; int m, estado, a, v, t; long long pisadas; };
struct mina { int sitio[3][8]; };

struct mina asignarPosicionElementos(void)
{
	struct mina r;
	int faltan[3] = {8, 8, 8}, m, x;
	for (m = 2; m <= 50; m++) {
		x = rand() % (51 - m);
		if (x < faltan[0]) r.sitio[0][--faltan[0]] = m;
		else if (x < faltan[0] + faltan[1]) r.sitio[1][--faltan[1]] = m;
		else if (x < faltan[0] + faltan[1] + faltan[2]) r.sitio[2][--faltan[2]] = m;
	}
	return r;
}
int LanzarDado(void) { return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0)); }
int generarEstado(void) { return -1 - rand() % 3; }
void mostrarElemento(int m, struct mina *c)
{
	char s[10] = "roca";
	for (int i = 0; i < 8; i++) {
		if (c->sitio[0][i] == m) strcpy(s, "armas");
		if (c->sitio[1][i] == m) strcpy(s, "viveres");
		if (c->sitio[2][i] == m) strcpy(s, "tesoro");
	}
	printf(" (c) Que hay ahi? %s\n", s);
}
int recogerElemento(int e, int m, struct mina *c)
{
	for (int i = 0; i < 8; i++)
		if (c->sitio[-e - 1][i] == m) { c->sitio[-e - 1][i] = 0; return -e; }
	return 0;
}
void mostrarMensaje(struct minero j)
{
	printf(" => %s: metro %d, %s\n", j.alias, j.m, j.estado == -1 ? "fortaleza" : j.estado == -2 ? "hambre" : "super-heroe");
}
float calcularRiqueza(int a, int v, int t) { return (a / 2 + 1) * 100 + 0.5f * v + t; }

void partida(struct minero *j, struct minero *o, struct mina *c)
{
	int d = LanzarDado(), cae = j->m + d, r, op = 0;
	printf("\nA quien le toca? %s\n (a) Cuanto saco? %d\n (b) Que hace? ", j->alias, d);
	j->estado = generarEstado();
	if (cae > 50) printf("espera, necesita el numero exacto\n");
	else if (o->pisadas >> cae & 1) {
		printf("cae en el %d, ya visitado\n", cae);
		if (j->t > 0) { printf("     Cambia un tesoro por quedarse? 1=si 0=no: "); scanf("%d", &op); }
		if (op == 1) { j->t--; j->m = cae; printf("     avanza con un tesoro menos\n"); }
		else { j->m = cae > 10 ? cae - 10 : 1; printf("     retrocede\n"); }
	} else {
		printf("avanza\n");
		j->m = cae;
		j->pisadas |= 1LL << cae;
		mostrarElemento(cae, c);
		r = recogerElemento(j->estado, cae, c);
		j->a += r == 1; j->v += r == 2; j->t += r == 3;
		printf(" (d) Lo recoge? %s\n", r ? "si" : "no");
	}
	mostrarMensaje(*j);
	if (j->m != 50) partida(o, j, c);
}
int main(void)
{
	struct minero u = {"", 1}, w = {"", 1};
	srand(time(NULL));
	struct mina c = asignarPosicionElementos();
	printf("LA MINA DE 50 METROS\nAlias del minero 1: "); scanf("%31s", u.alias);
	printf("Alias del minero 2: "); scanf("%31s", w.alias);
	partida(&u, &w, &c);
	float x = calcularRiqueza(u.a, u.v, u.t), y = calcularRiqueza(w.a, w.v, w.t);
	printf("\nRiqueza de %s: %g (armas %d, viveres %d, tesoros %d)\n", u.alias, x, u.a, u.v, u.t);
	printf("Riqueza de %s: %g (armas %d, viveres %d, tesoros %d)\n", w.alias, y, w.a, w.v, w.t);
	printf("Quien gana? %s\n", x > y ? u.alias : y > x ? w.alias : "ninguno, empate");
	return 0;
}
