/* LA TABERNA DEL GARFIO
   Billar pirata hecho como maquina de estados (lo vimos en discretas) */
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <set>
#include <utility>
#include <vector>
#include <unistd.h>
#include <conio.h>

enum Estado { ZARPAR, APUNTAR, RODAR, HUNDIR, RELEVO, BOTIN, PUERTO };
struct Bala { int n, x, y; };

int main() {
    const char *bando[2] = {"Tiburon", "Pulpo"};
    std::deque<Bala> cubierta;
    std::vector<Bala> cofre[2];
    std::set<std::pair<int, int>> estela;
    int quien = 0, dx = 0, dy = 0, golpes = 0;

    auto pozo = [](int x, int y) { return (y < 2 || y > 17) && (x < 2 || x > 67 || x == 34 || x == 35); };
    auto bala = [&](int x, int y) {
        for (auto &b : cubierta) if (b.x == x && b.y == y) return b.n;
        return 0;
    };
    auto pintar = [&]() {
        printf("\033[H  Cofres: %s %d / %s %d\033[K\n", bando[0], (int)cofre[0].size(), bando[1], (int)cofre[1].size());
        for (int y = -1; y <= 20; y++) {
            printf("  ");
            for (int x = -1; x <= 70; x++) {
                if (y < 0 || y > 19) putchar('~');
                else if (x < 0) putchar('(');
                else if (x > 69) putchar(')');
                else if (bala(x, y)) putchar('0' + bala(x, y));
                else if (pozo(x, y)) printf("█");
                else putchar(estela.count({x, y}) ? '.' : ' ');
            }
            putchar('\n');
        }
        if (!cubierta.empty()) printf("  Al timon: %s. Elige rumbo con las flechas!\033[K", bando[quien]);
        fflush(stdout);
    };

    srand(time(0));
    Estado e = ZARPAR;
    while (e != PUERTO) switch (e) {
        case ZARPAR:
            printf("\033[2J");
            cofre[0].clear(); cofre[1].clear(); estela.clear();
            quien = 0;
            while (cubierta.size() < 9) {
                Bala b = {(int)cubierta.size() + 1, 3 + rand() % 64, 3 + rand() % 14};
                if (!bala(b.x, b.y)) cubierta.push_back(b);
            }
            e = APUNTAR;
            break;
        case APUNTAR: {
            pintar();
            if (getch() != 224) break;
            int k = getch();
            if (k != 72 && k != 75 && k != 77 && k != 80) break;
            dx = (k == 77 || k == 80) ? 1 : -1;
            dy = (k == 75 || k == 80) ? 1 : -1;
            golpes = 0;
            estela.clear();
            e = RODAR;
            break;
        }
        case RODAR: {
            Bala &b = cubierta.front();
            bool h = b.x + dx < 0 || b.x + dx > 69, v = b.y + dy < 0 || b.y + dy > 19;
            if (h) dx = -dx;
            if (v) dy = -dy;
            if ((h || v) && ++golpes == 3) { e = RELEVO; break; }
            estela.insert({b.x, b.y});
            b.x += dx; b.y += dy;
            pintar();
            usleep(20000);
            if (pozo(b.x, b.y)) e = HUNDIR;
            break;
        }
        case HUNDIR:
            cofre[quien].push_back(cubierta.front());
            cubierta.pop_front();
            e = cubierta.empty() ? BOTIN : RELEVO;
            break;
        case RELEVO:
            quien ^= 1;
            e = APUNTAR;
            break;
        case BOTIN: {
            printf("\033[2J\033[HREPARTO DEL BOTIN\n");
            for (int i = 0; i < 2; i++)
                printf("%s hundio %d y se le escaparon %d\n", bando[i], (int)cofre[i].size(), 9 - (int)cofre[i].size());
            printf("Arrr! Gana %s\nOtra travesia? (s/n) ", bando[cofre[1].size() > cofre[0].size()]);
            fflush(stdout);
            int r = getch();
            e = (r == 's' || r == 'S') ? ZARPAR : PUERTO;
            break;
        }
        default: break;
    }
    puts("");
}
