#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <conio.h>
#include <windows.h>

// La tronera atrapa a la bola que pasa por una casilla vecina
const int TX[6] = {0, 35, 69, 0, 35, 69};
const int TY[6] = {0, 0, 0, 19, 19, 19};

struct Esfera { char cara; int x, y; };
struct Participante { char alias[30]; Esfera canasta[9]; int cuantas; int erradas; };

Esfera e[9];
Participante par[2];
int primera;

void cuadro(int quien, int rebotes) {
    std::string l[20];
    for (int y = 0; y < 20; y++)
        l[y] = (y % 19 == 0) ? std::string(70, '*') : "*" + std::string(68, ' ') + "*";
    for (int t = 0; t < 6; t++) l[TY[t]][TX[t]] = (char)219;
    for (int i = 8; i >= primera; i--) l[e[i].y][e[i].x] = e[i].cara;
    COORD origen = {0, 0};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), origen);
    for (int y = 0; y < 20; y++) printf("    %s\n", l[y].c_str());
    printf("    Dispara: %-20s Bola: %c   Rebotes: %d/3\n", par[quien].alias, e[primera].cara, rebotes);
    printf("    %s lleva %d, %s lleva %d\n", par[0].alias, par[0].cuantas, par[1].alias, par[1].cuantas);
}

bool cae(Esfera b) {
    for (int t = 0; t < 6; t++)
        if (abs(b.x - TX[t]) <= 1 && abs(b.y - TY[t]) <= 1) return true;
    return false;
}

void repartir() {
    for (int i = 0; i < 9;) {
        e[i] = {char('1' + i), 2 + rand() % 66, 2 + rand() % 16};
        int k = 0;
        while (e[k].x != e[i].x || e[k].y != e[i].y) k++;
        if (k == i) i++;
    }
}

bool rodar(int quien, int tecla) {
    int sx = (tecla == 77 || tecla == 80) ? 1 : -1;
    int sy = (tecla == 75 || tecla == 80) ? 1 : -1;
    Esfera &b = e[primera];
    int rebotes = 0;
    for (;;) {
        bool lado = b.x + sx == 0 || b.x + sx == 69;
        bool techo = b.y + sy == 0 || b.y + sy == 19;
        if (lado || techo) rebotes++;
        if (rebotes == 3) return false;
        if (lado) sx = -sx;
        if (techo) sy = -sy;
        b.x += sx;
        b.y += sy;
        cuadro(quien, rebotes);
        Sleep(25);
        if (cae(b)) return true;
    }
}

int main() {
    srand((unsigned)time(NULL));
    printf("--- POOL 9 ---\n");
    for (int i = 0; i < 2; i++) {
        printf("Apodo del participante %d: ", i + 1);
        scanf(" %29[^\n]", par[i].alias);
    }
    char modo;
    printf("\nComo quieren jugar?\n [1] Contra reloj (3 minutos)\n [2] Hasta vaciar la mesa\nElija: ");
    do modo = getch(); while (modo != '1' && modo != '2');

    repartir();
    system("cls");
    DWORD arranque = GetTickCount();
    int quien = 0;
    bool agotado = false;
    while (primera < 9 && !agotado) {
        cuadro(quien, 0);
        int tecla = 0;
        while (tecla != 72 && tecla != 75 && tecla != 77 && tecla != 80) {
            if (modo == '1') {
                int faltan = 180 - (int)((GetTickCount() - arranque) / 1000);
                if (faltan <= 0) { agotado = true; break; }
                printf("\r    Faltan %02d:%02d", faltan / 60, faltan % 60);
            }
            if (kbhit()) tecla = getch();
            else Sleep(80);
        }
        if (agotado) break;
        if (rodar(quien, tecla)) par[quien].canasta[par[quien].cuantas++] = e[primera++];
        else par[quien].erradas++;
        quien = !quien;
    }

    system("cls");
    puts(agotado ? "TIEMPO CUMPLIDO" : "YA NO HAY BOLAS");
    for (Participante &p : par)
        printf("%s | entronadas: %d | no entronadas (tiros errados): %d\n", p.alias, p.cuantas, p.erradas);
    int dif = par[0].cuantas - par[1].cuantas;
    if (dif == 0) puts("Partida empatada");
    else printf("*** %s es el ganador ***\n", par[dif < 0].alias);
    getch();
}
