#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
int posx[9], posy[9], dentro[2][9], total[2], perdidas[2];
int cual, segundos;
char pantalla[20][71];

void armar(void)
{
	int f, i;
	for (f = 0; f < 20; f++) {
		memset(pantalla[f], f == 0 || f == 19 ? '-' : ' ', 70);
		pantalla[f][0] = pantalla[f][69] = '|';
	}
	for (f = 0; f < 20; f += 19)
		for (i = 0; i < 3; i++)
			memset(pantalla[f] + i * 33, 219, 4);
	for (i = 8; i >= cual; i--)
		pantalla[posy[i]][posx[i]] = '1' + i;
}
void sacar(int j)
{
	int f;
	armar();
	system("cls");
	printf("Tiempo restante: %d s\tEquipo 1: %d\tEquipo 2: %d\n", 180 - segundos, total[0], total[1]);
	for (f = 0; f < 20; f++) puts(pantalla[f]);
	printf("Lanza el equipo %d, use las direccionales\n", j + 1);
}
int main(void)
{
	int i, j = 0, t, mx, my, n;
	time_t antes;
	srand(time(NULL));
	for (i = 0; i < 9; i++) {
		posx[i] = 2 + rand() % 66;
		posy[i] = 2 + rand() % 16;
		for (n = 0; n < i; n++)
			if (posx[n] == posx[i] && posy[n] == posy[i]) { i--; break; }
	}
	do {
		sacar(j);
		do { while (getch() != 224); t = getch(); } while (!strchr("HPKM", t));
		antes = time(NULL);
		mx = t == 'M' || t == 'H' ? 1 : -1;
		my = t == 'M' || t == 'P' ? 1 : -1;
		n = 3;
		while (n > 0) {
			unsigned char c = pantalla[posy[cual] + my][posx[cual] + mx];
			if (c == 219) break;
			if (c == '-') { my = -my; n--; }
			else if (c == '|') { mx = -mx; n--; }
			else { posx[cual] += mx; posy[cual] += my; sacar(j); Sleep(10); }
		}
		if (n > 0) dentro[j][total[j]++] = ++cual;
		else perdidas[j]++;
		segundos = time(NULL) - antes;
		j = !j;
	} while (cual < 9 && segundos < 180);
	printf("\nGAME OVER\n");
	for (j = 0; j < 2; j++)
		printf("Equipo %d -- entronadas: %d -- no entronadas: %d\n", j + 1, total[j], perdidas[j]);
	if (total[0] > total[1]) printf("Gana el equipo 1\n");
	else if (total[1] > total[0]) printf("Gana el equipo 2\n");
	else printf("Iguales\n");
	return 0;
}
