// compilar: gcc bola9.c -o bola9
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { LARGO = 70, ANCHO = 20, NBOLAS = 9, REBOTES = 3 };

struct bola { int n, casilla; };

static struct bola juego[NBOLAS], cesta[2][NBOLAS];
static int aciertos[2], fallos[2];

static int tecla(void)
{
	struct termios viejo, nuevo;
	int c;

	tcgetattr(0, &viejo);
	nuevo = viejo;
	nuevo.c_lflag &= ~(ICANON | ECHO);
	tcsetattr(0, TCSANOW, &nuevo);
	c = getchar();
	tcsetattr(0, TCSANOW, &viejo);
	return c;
}

static int es_tronera(int casilla)
{
	int x = casilla % LARGO, y = casilla / LARGO;

	if (y == 0 || y == ANCHO - 1)
		return x < 2 || x > LARGO - 3 || x == 34 || x == 35;
	if (y == 1 || y == ANCHO - 2)
		return x == 0 || x == LARGO - 1;
	return 0;
}

static void linea(void)
{
	putchar('+');
	for (int i = 0; i < LARGO; i++)
		putchar('=');
	puts("+");
}

static void pantalla(int sig, int j)
{
	char v[LARGO * ANCHO] = { 0 };

	for (int i = NBOLAS - 1; i >= sig; i--)
		v[juego[i].casilla] = '0' + juego[i].n;
	printf("\033[H\033[JP1 [%d]  P2 [%d]    turno de P%d\n", aciertos[0], aciertos[1], j + 1);
	linea();
	for (int k = 0; k < LARGO * ANCHO; k++) {
		if (k % LARGO == 0)
			putchar('|');
		if (v[k])
			putchar(v[k]);
		else
			fputs(es_tronera(k) ? "█" : ".", stdout);
		if (k % LARGO == LARGO - 1)
			puts("|");
	}
	linea();
	printf("flechas = disparo en diagonal, q = salir");
	fflush(stdout);
}

int main(void)
{
	/* orden: arriba, abajo, derecha, izquierda */
	const int DX[] = { 1, -1, 1, -1 }, DY[] = { -1, 1, 1, -1 };
	int sig = 0, j = 0;

	srand(time(NULL) ^ getpid());
	for (int i = 0; i < NBOLAS;) {
		int c = rand() % (LARGO * ANCHO), k = 0;

		while (k < i && juego[k].casilla != c)
			k++;
		if (k == i && !es_tronera(c)) {
			juego[i] = (struct bola){ i + 1, c };
			i++;
		}
	}

	while (sig < NBOLAS) {
		pantalla(sig, j);
		int c = tecla();
		if (c == 'q' || c == EOF)
			break;
		if (c != 27 || tecla() != '[')
			continue;
		c = tecla() - 'A';
		if (c < 0 || c > 3)
			continue;

		struct bola *b = &juego[sig];
		int dx = DX[c], dy = DY[c], r = 0;

		while (r < REBOTES && !es_tronera(b->casilla)) {
			int x = b->casilla % LARGO + dx, y = b->casilla / LARGO + dy;

			if (x < 0 || x >= LARGO) {
				dx = -dx;
				r++;
			} else if (y < 0 || y >= ANCHO) {
				dy = -dy;
				r++;
			} else {
				b->casilla = y * LARGO + x;
				pantalla(sig, j);
				usleep(30000);
			}
		}
		if (es_tronera(b->casilla))
			cesta[j][aciertos[j]++] = juego[sig++];
		else
			fallos[j]++;
		j ^= 1;
	}

	printf("\033[H\033[Jfin de la partida\n");
	for (j = 0; j < 2; j++)
		printf("P%d  entronadas: %d  no entronadas: %d\n", j + 1, aciertos[j], fallos[j]);
	if (aciertos[0] == aciertos[1])
		puts("empate");
	else
		printf("ganador: P%d\n", aciertos[0] > aciertos[1] ? 1 : 2);
	return 0;
}
