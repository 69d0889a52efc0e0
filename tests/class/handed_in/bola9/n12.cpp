// Nine ball. The whole shot is worked out first and then played back like a film.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
#include <termios.h>
#include <unistd.h>

namespace term {
struct Raw {
    termios old;
    Raw() {
        tcgetattr(0, &old);
        termios t = old;
        t.c_lflag &= ~(ICANON | ECHO);
        tcsetattr(0, TCSANOW, &t);
        printf("\033[?25l\033[2J");
    }
    ~Raw() {
        tcsetattr(0, TCSANOW, &old);
        printf("\033[0m\033[?25h");
    }
};
void at(int col, int row) { printf("\033[%d;%dH", row, col); }
}

struct Cell { int x, y; };
struct Ball { int label; Cell at; };
struct Film { std::vector<Cell> frames; bool sunk = false; };
struct Seat { const char *title; std::vector<Ball> tray; int misses; };

std::vector<Ball> cloth;
std::array<Seat, 2> seats{{{"HOME", {}, 0}, {"GUEST", {}, 0}}};

// pockets are two rows deep
bool pocket(Cell c) { return (c.y < 2 || c.y > 17) && (c.x < 3 || c.x > 66 || c.x == 34 || c.x == 35); }

Film plan(Cell c, Cell d) {
    Film f;
    for (int cushions = 0; cushions < 3 && !f.sunk;) {
        if (c.x + d.x < 0 || c.x + d.x > 69) { d.x = -d.x; ++cushions; }
        else if (c.y + d.y < 0 || c.y + d.y > 19) { d.y = -d.y; ++cushions; }
        else {
            c = {c.x + d.x, c.y + d.y};
            f.frames.push_back(c);
            f.sunk = pocket(c);
        }
    }
    return f;
}

void paint(int who) {
    term::at(1, 1);
    for (int y = -1; y <= 20; y++) {
        printf("\033[0;33m%s", y < 0 ? "╭" : y > 19 ? "╰" : "│");
        if (y >= 0 && y < 20) printf("\033[30;42m");
        for (int x = 0; x < 70; x++) printf("%s", y < 0 || y > 19 ? "─" : pocket({x, y}) ? "█" : " ");
        printf("\033[0;33m%s\033[0m\033[K\n", y < 0 ? "╮" : y > 19 ? "╯" : "│");
    }
    for (int i = (int)cloth.size() - 1; i >= 0; i--) {
        term::at(cloth[i].at.x + 2, cloth[i].at.y + 2);
        printf(i ? "\033[97;42m%d\033[0m" : "\033[30;103m%d\033[0m", cloth[i].label);
    }
    for (int s = 0; s < 2; s++) {
        term::at(74, 3 + s * 4); printf("%s", seats[s].title);
        term::at(74, 4 + s * 4); printf("in: %zu", seats[s].tray.size());
    }
    term::at(1, 23);
    printf("\033[K");
    if (!cloth.empty()) printf("%s to shoot.  up=NE right=SE down=SW left=NW, q gives up", seats[who].title);
    fflush(stdout);
}

int main() {
    srand(time(0));
    term::Raw raw;
    while (cloth.size() < 9) {
        Cell c{rand() % 66 + 2, rand() % 16 + 2};
        bool taken = false;
        for (auto &b : cloth) taken |= b.at.x == c.x && b.at.y == c.y;
        if (!taken) cloth.push_back({(int)cloth.size() + 1, c});
    }
    const Cell aim[4] = {{1, -1}, {-1, 1}, {1, 1}, {-1, -1}};
    int shots = 0;
    while (!cloth.empty()) {
        int who = shots % 2;
        paint(who);
        int k = getchar();
        if (k == 'q' || k == EOF) return 0;
        if (k != 27 || getchar() != '[') continue;
        k = getchar() - 'A';
        if (k < 0 || k > 3) continue;
        Film f = plan(cloth[0].at, aim[k]);
        for (Cell c : f.frames) {
            cloth[0].at = c;
            paint(who);
            usleep(28000);
        }
        if (f.sunk) {
            seats[who].tray.push_back(cloth[0]);
            cloth.erase(cloth.begin());
        } else seats[who].misses++;
        shots++;
    }
    paint(0);
    for (auto &s : seats) printf("%s sank %zu and missed %d\n", s.title, s.tray.size(), s.misses);
    printf("%s takes the match!\n", seats[seats[0].tray.size() < 5].title);
}
