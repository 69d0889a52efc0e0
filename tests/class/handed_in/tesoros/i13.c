/* Acumula-tesoros. Lab 6, intro to programming */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

struct player {
	int id, cell, state;
	int loot[3];
};

static const char *const item_names[] = { "weapons", "supplies", "treasure" };
static const char *const state_names[] = { "strength", "hunger", "super-hero" };
static bool visited[51][2];

static int **asignarPosicionElementos(void)
{
	int deck[49];
	int **lists = malloc(3 * sizeof *lists);

	for (int i = 0; i < 49; i++)
		deck[i] = i + 2;
	for (int i = 48; i > 0; i--) {
		int j = rand() % (i + 1), tmp = deck[i];
		deck[i] = deck[j];
		deck[j] = tmp;
	}
	for (int t = 0; t < 3; t++) {
		lists[t] = malloc(8 * sizeof(int));
		for (int i = 0; i < 8; i++)
			lists[t][i] = deck[t * 8 + i];
	}
	return lists;
}

static int LanzarDado(void)
{
	return rand() % 6 + 1;
}

static int generarEstado(void)
{
	return -(1 + rand() % 3);
}

static int *lookup(int *list, int cell)
{
	for (int *p = list; p < list + 8; p++)
		if (*p == cell)
			return p;
	return NULL;
}

static void mostrarElemento(int cell, int **lists)
{
	for (int t = 0; t < 3; t++)
		if (lookup(lists[t], cell))
			printf("This cell holds %s.\n", item_names[t]);
}

static int recogerElemento(int state, int cell, int **lists)
{
	int *slot = lookup(lists[-state - 1], cell);

	if (!slot)
		return 0;
	*slot = 0;
	return -state;
}

static void mostrarMensaje(const struct player *p)
{
	printf("Player %d: position %d, state %s.\n", p->id + 1, p->cell, state_names[-p->state - 1]);
}

static double calcularRiqueza(int weapons, int supplies, int treasures)
{
	return 50.0 * weapons + 100.0 + supplies / 2.0 + treasures;
}

/* prints the prompt, returns the first character of the line typed */
static int ask(const char *prompt)
{
	char line[80];

	fputs(prompt, stdout);
	fflush(stdout);
	if (!fgets(line, sizeof line, stdin))
		return 'n';
	return line[0];
}

static void play(struct player *p, int **lists)
{
	printf("\n-- Player %d's turn --\n", p->id + 1);
	ask("Hit <Enter> to roll: ");
	int die = LanzarDado();
	printf("You rolled %d.\n", die);
	if (die > 50 - p->cell) {
		puts("Too far! You need an exact roll, so you stay put.");
		return;
	}
	p->cell += die;
	p->state = generarEstado();
	printf("You advance %d m.\n", die);

	if (visited[p->cell][!p->id]) {
		puts("Your opponent has been here before.");
		if (p->loot[2] == 0 || (ask("Drop a treasure to stay? (y/n): ") | 32) != 'y') {
			p->cell = p->cell > 10 ? p->cell - 10 : 1;
			puts(p->cell == 1 ? "You retreat to the start." : "You retreat 10 m.");
			return;
		}
		p->loot[2]--;
		puts("Treasure dropped.");
	} else {
		mostrarElemento(p->cell, lists);
		int got = recogerElemento(p->state, p->cell, lists);
		if (got) {
			p->loot[got - 1]++;
			printf("You collect the %s.\n", item_names[got - 1]);
		}
	}
	visited[p->cell][p->id] = true;
}

int main(void)
{
	struct timeval now;
	struct player ps[2] = { { 0, 1, -1, { 0 } }, { 1, 1, -1, { 0 } } };
	double wealth[2];

	gettimeofday(&now, NULL);
	srand(now.tv_sec ^ now.tv_usec);
	int **lists = asignarPosicionElementos();

	for (int t = 0;; t ^= 1) {
		play(&ps[t], lists);
		mostrarMensaje(&ps[t]);
		if (ps[t].cell == 50)
			break;
	}
	puts("\nThe end of the corridor has been reached.");
	for (int i = 0; i < 2; i++) {
		wealth[i] = calcularRiqueza(ps[i].loot[0], ps[i].loot[1], ps[i].loot[2]);
		printf("Player %d wealth: %.1f\n", i + 1, wealth[i]);
	}
	if (wealth[0] == wealth[1])
		puts("Tie game.");
	else
		printf("The winner is Player %d.\n", wealth[0] > wealth[1] ? 1 : 2);

	for (int t = 0; t < 3; t++)
		free(lists[t]);
	free(lists);
	return 0;
}
