// Lo hice como maquina de estados, igual que el semaforo de la clase 6
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
#include <conio.h>
#include <unistd.h>

enum Estado { PORTADA, ARMAR, APUNTAR, RODAR, RELEVO, PREMIO, ADIOS };
struct Esfera { int n, x, y; };

std::vector<Esfera> pano, canasta[2];
const char *equipo[2] = {"ROJO", "AZUL"};
int quien, vx, vy, bandas;

bool boca(int x, int y) {
    return (y < 2 || y > 17) && (x < 3 || x > 66 || (x > 32 && x < 37));
}

void pintar() {
    printf("\033[H");
    for (int y = -1; y <= 20; y++) {
        for (int x = -1; x <= 70; x++) {
            int n = 0;
            for (auto &e : pano) if (!n && e.x == x && e.y == y) n = e.n;
            if (x < 0 || y < 0 || x == 70 || y == 20) printf("▒");
            else if (n) printf("\033[1;33m%d\033[0m", n);
            else printf(boca(x, y) ? "█" : " ");
        }
        printf("\n");
    }
    printf("El taco es de %s | bandas ", equipo[quien]);
    for (int i = 0; i < 3; i++) putchar(i < bandas ? '*' : '.');
    printf(" | canastas %d a %d\033[K\n", (int)canasta[0].size(), (int)canasta[1].size());
    fflush(stdout);
}

int main() {
    srand(time(0));
    Estado e = PORTADA;
    while (e != ADIOS) switch (e) {
    case PORTADA:
        printf("\033[2J\033[H\n   ~~~ CLUB DE LA NOVENA ~~~\n\n   ROJO contra AZUL\n\n");
        printf("   arriba = noreste      derecha = sureste\n   abajo = suroeste      izquierda = noroeste\n\n   Toca una tecla...");
        fflush(stdout);
        getch();
        e = ARMAR;
        break;
    case ARMAR:
        pano.clear(); canasta[0].clear(); canasta[1].clear();
        while (pano.size() < 9) {
            Esfera b = {(int)pano.size() + 1, 3 + rand() % 64, 2 + rand() % 16};
            bool libre = true;
            for (auto &o : pano) if (o.x == b.x && o.y == b.y) libre = false;
            if (libre) pano.push_back(b);
        }
        quien = bandas = 0;
        printf("\033[2J");
        e = APUNTAR;
        break;
    case APUNTAR: {
        pintar();
        if (getch() != 224) break;
        int k = getch();
        if (k != 72 && k != 75 && k != 77 && k != 80) break;
        vx = (k == 72 || k == 77) ? 1 : -1;
        vy = (k == 77 || k == 80) ? 1 : -1;
        e = RODAR;
        break;
    }
    case RODAR: {
        Esfera &b = pano.front();
        bool h = b.x + vx < 0 || b.x + vx > 69, v = b.y + vy < 0 || b.y + vy > 19;
        if (h || v) {
            if (h) vx = -vx;
            if (v) vy = -vy;
            if (++bandas == 3) e = RELEVO;
            break;
        }
        b.x += vx; b.y += vy;
        pintar();
        usleep(25000);
        if (boca(b.x, b.y)) {
            canasta[quien].push_back(b);
            pano.erase(pano.begin());
            e = RELEVO;
        }
        break;
    }
    case RELEVO:
        quien ^= 1;
        bandas = 0;
        e = pano.empty() ? PREMIO : APUNTAR;
        break;
    case PREMIO: {
        printf("\033[2J\033[HNo queda nada sobre el paño.\n\n");
        for (int j = 0; j < 2; j++)
            printf("%s: %d adentro, %d que no\n", equipo[j], (int)canasta[j].size(), 9 - (int)canasta[j].size());
        printf("\nLa copa se la lleva %s\n\n¿Revancha? (s/n) ", equipo[canasta[1].size() > canasta[0].size()]);
        fflush(stdout);
        int k = getch();
        e = (k == 's' || k == 'S') ? ARMAR : ADIOS;
        break;
    }
    default: break;
    }
    puts("");
}
