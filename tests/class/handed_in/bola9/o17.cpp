/*
 * Bola 9 - modalidad por tiempo (3 minutos) o hasta vaciar la mesa.
 * La bola en juego se pinta de amarillo.
 */
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>

const int COLS = 70, FILAS = 20, LIMITE = 180;

struct Bola { int numero, x, y; };
struct Jugador { Bola canasta[9]; int cantidad; };
struct Partida {
    Bola bolas[9];
    Jugador jugadores[2];
    int enJuego, turno;
    time_t inicio;
};

bool tronera(int x, int y) {
    bool orilla = y == 0 || y == FILAS - 1;
    bool casi = y == 1 || y == FILAS - 2;
    if (casi) return x == 0 || x == COLS - 1;
    return orilla && (x <= 1 || x >= COLS - 2 || abs(x - COLS / 2) <= 1);
}

int restante(const Partida &p) { return LIMITE - (int)(time(NULL) - p.inicio); }

void preparar(Partida &p) {
    p = Partida();
    p.inicio = time(NULL);
    bool ocupada[FILAS][COLS] = {};
    for (int i = 0; i < 9;) {
        int x = 2 + rand() % (COLS - 4), y = 2 + rand() % (FILAS - 4);
        if (ocupada[y][x]) continue;
        ocupada[y][x] = true;
        p.bolas[i] = {i + 1, x, y};
        i++;
    }
}

void cabecera(const Partida &p) {
    int s = restante(p) < 0 ? 0 : restante(p);
    printf("\033[H");
    for (int j = 0; j < 2; j++)
        printf("%s Jugador %d: %d    ", j == p.turno ? ">>" : "  ", j + 1, p.jugadores[j].cantidad);
    printf("Tiempo %02d:%02d\n", s / 60, s % 60);
    fflush(stdout);
}

void dibujar(const Partida &p) {
    cabecera(p);
    for (int y = -1; y <= FILAS; y++) {
        for (int x = -1; x <= COLS; x++) {
            int k = p.enJuego;
            while (k < 9 && (p.bolas[k].x != x || p.bolas[k].y != y)) k++;
            if (x < 0 || y < 0 || x == COLS || y == FILAS) printf("▒");
            else if (k < 9) printf("\033[1;%dm%d\033[0m", k == p.enJuego ? 33 : 37, k + 1);
            else printf("%s", tronera(x, y) ? "█" : " ");
        }
        printf("\n");
    }
    fflush(stdout);
}

// false si el reloj llega a cero antes de que se pulse una flecha
bool esperarFlecha(const Partida &p, int &dx, int &dy) {
    int visto = restante(p);
    while (restante(p) > 0) {
        if (restante(p) != visto) { visto = restante(p); cabecera(p); }
        if (!kbhit()) { usleep(20000); continue; }
        int c = getch();
        if (c != 0 && c != 224) continue;
        c = getch();
        if (c == 72) { dx = -1; dy = -1; return true; }
        if (c == 77) { dx = 1; dy = -1; return true; }
        if (c == 80) { dx = 1; dy = 1; return true; }
        if (c == 75) { dx = -1; dy = 1; return true; }
    }
    return false;
}

void tirar(Partida &p, int dx, int dy) {
    Bola &b = p.bolas[p.enJuego];
    int rebotes = 0;
    while (!tronera(b.x, b.y)) {
        if (b.x + dx < 0 || b.x + dx >= COLS) { dx = -dx; rebotes++; }
        if (b.y + dy < 0 || b.y + dy >= FILAS) { dy = -dy; rebotes++; }
        if (rebotes >= 3) return;
        b.x += dx;
        b.y += dy;
        dibujar(p);
        usleep(18000);
    }
    Jugador &j = p.jugadores[p.turno];
    j.canasta[j.cantidad++] = b;
    p.enJuego++;
}

void resumen(const Partida &p) {
    printf("\033[2J\033[H%s\n\n", p.enJuego == 9 ? "Mesa limpia" : "Tiempo cumplido");
    int a = p.jugadores[0].cantidad, b = p.jugadores[1].cantidad;
    printf("                Jugador 1   Jugador 2\n");
    printf("Entronadas      %9d   %9d\n", a, b);
    printf("No entronadas   %9d   %9d\n\n", 9 - a, 9 - b);
    if (a == b) printf("Resultado: empate\n");
    else printf("Victoria del Jugador %d\n", a > b ? 1 : 2);
}

int main() {
    srand(time(NULL));
    printf("BOLA 9\nFlechas: disparar en diagonal.\nPulsa ENTER para comenzar\n");
    getch();
    Partida p;
    preparar(p);
    printf("\033[2J");
    int dx, dy;
    while (p.enJuego < 9) {
        dibujar(p);
        if (!esperarFlecha(p, dx, dy)) break;
        tirar(p, dx, dy);
        p.turno = 1 - p.turno;
    }
    resumen(p);
    return 0;
}
