#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>

/* cada bola guarda un solo numero: fila*70+columna */
int lugar[9];
int de1[9], de2[9];
int n1, n2, tiros1, tiros2;
int sig;
int jug = 1;
struct termios original;

int es_tronera(int f, int c) {
	if (f == 1 && c < 4) return 1;
	if (f == 1 && c > 32 && c < 37) return 1;
	if (f == 1 && c > 65) return 1;
	if (f == 18 && c < 4) return 1;
	if (f == 18 && c > 32 && c < 37) return 1;
	if (f == 18 && c > 65) return 1;
	return 0;
}

void dibujo() {
	int f, c, i, hay;
	printf("\033[H");
	printf("  ~~~ billar de 9 bolas ~~~\n");
	for (f = 0; f < 20; f++) {
		for (c = 0; c < 70; c++) {
			hay = 0;
			for (i = 8; i >= sig; i--)
				if (lugar[i] == f * 70 + c) hay = i + 1;
			if (hay != 0) printf("%d", hay);
			else if ((f == 0 || f == 19) && (c == 0 || c == 69)) printf("+");
			else if (f == 0 || f == 19) printf("-");
			else if (c == 0 || c == 69) printf("|");
			else if (es_tronera(f, c)) printf("█");
			else printf(" ");
		}
		printf("\n");
	}
	printf("turno del jugador %d, dale a una flecha\n", jug);
	printf("el 1 lleva %d y el 2 lleva %d\n", n1, n2);
	fflush(stdout);
}

int main() {
	int i, j, f, c, df, dc, t, rebotes;
	struct termios modo;
	srand(time(NULL) + getpid());
	for (i = 0; i < 9; i++) {
		lugar[i] = (2 + rand() % 16) * 70;
		lugar[i] = lugar[i] + 2 + rand() % 66;
		for (j = 0; j < i; j++) {
			if (lugar[j] == lugar[i]) { i = i - 1; break; }
		}
	}
	tcgetattr(STDIN_FILENO, &original);
	modo = original;
	modo.c_lflag = modo.c_lflag & ~ICANON & ~ECHO;
	tcsetattr(STDIN_FILENO, TCSANOW, &modo);
	system("clear");

	while (sig < 9) {
		dibujo();
		t = getchar();
		if (t == EOF) break;
		if (t != 27) continue;
		getchar();
		t = getchar();
		if (t == 65) { df = -1; dc = -1; }
		else if (t == 66) { df = 1; dc = 1; }
		else if (t == 67) { df = -1; dc = 1; }
		else if (t == 68) { df = 1; dc = -1; }
		else continue;
		if (jug == 1) tiros1++;
		if (jug == 2) tiros2++;
		f = lugar[sig] / 70;
		c = lugar[sig] % 70;
		rebotes = 0;
		while (1) {
			if (f + df == 0 || f + df == 19) { df = 0 - df; rebotes = rebotes + 1; }
			if (c + dc == 0 || c + dc == 69) { dc = 0 - dc; rebotes = rebotes + 1; }
			if (rebotes >= 3) break;
			f = f + df;
			c = c + dc;
			lugar[sig] = f * 70 + c;
			dibujo();
			usleep(25000);
			if (es_tronera(f, c) == 1) {
				if (jug == 1) { de1[n1] = sig + 1; n1++; }
				if (jug == 2) { de2[n2] = sig + 1; n2++; }
				sig++;
				break;
			}
		}
		if (jug == 1) jug = 2; else jug = 1;
	}

	tcsetattr(STDIN_FILENO, TCSANOW, &original);
	system("clear");
	printf("fin del juego!\n\n");
	printf("jugador 1: entronadas %d, no entronadas %d, sus bolas [", n1, tiros1 - n1);
	for (i = 0; i < n1; i++) printf(" %d", de1[i]);
	printf(" ]\n");
	printf("jugador 2: entronadas %d, no entronadas %d, sus bolas [", n2, tiros2 - n2);
	for (i = 0; i < n2; i++) printf(" %d", de2[i]);
	printf(" ]\n\n");
	if (n1 > n2) printf("ganador: jugador 1\n");
	else if (n2 > n1) printf("ganador: jugador 2\n");
	else printf("quedaron empatados\n");
	return 0;
}
