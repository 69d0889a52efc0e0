// Nine ball, terminal version (Linux / Mac)
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <iostream>
#include <vector>
#include <termios.h>
#include <unistd.h>

struct Ball { int id, col, row; };
struct Player { std::vector<Ball> potted; int missed = 0; };
struct Keyboard {
    termios saved{};
    Keyboard() {
        tcgetattr(0, &saved);
        termios t = saved;
        t.c_lflag &= ~(ICANON | ECHO);
        tcsetattr(0, TCSANOW, &t);
    }
    ~Keyboard() { tcsetattr(0, TCSANOW, &saved); }
    int arrow() {
        for (int c; (c = std::cin.get()) != EOF && c != 'q';) {
            if (c != 27) continue;
            std::cin.get();
            c = std::cin.get();
            if (c >= 'A' && c <= 'D') return c - 'A';
        }
        return -1;
    }
};

std::deque<Ball> table;
Player players[2];

// the ball rolls onto the rail, so the pockets are part of the rail
bool pocket(int c, int r) { return (r == 0 || r == 19) && (c <= 2 || c >= 67 || (c >= 34 && c <= 36)); }
int ballAt(int c, int r) {
    for (const Ball &b : table)
        if (b.col == c && b.row == r) return b.id;
    return 0;
}
void render(int who) {
    std::cout << "\033[H";
    for (int r = 0; r < 20; r++) {
        for (int c = 0; c < 70; c++) {
            if (int id = ballAt(c, r)) std::cout << id;
            else if (pocket(c, r)) std::cout << "█";
            else if (r == 0 || r == 19) std::cout << '-';
            else std::cout << (c == 0 || c == 69 ? '|' : ' ');
        }
        std::cout << '\n';
    }
    std::cout << "Player " << who + 1 << " to shoot ball " << table.front().id << " (arrow keys, q quits)\n"
              << "Score: " << players[0].potted.size() << " - " << players[1].potted.size() << std::endl;
}
bool shoot(int key, int who) {
    static const int DC[] = {1, -1, 1, -1}, DR[] = {-1, 1, 1, -1};
    int dc = DC[key], dr = DR[key], cushions = 0;
    Ball &b = table.front();
    while (!pocket(b.col, b.row)) {
        if (b.col + dc < 0 || b.col + dc > 69) { dc = -dc; cushions++; }
        if (b.row + dr < 0 || b.row + dr > 19) { dr = -dr; cushions++; }
        if (cushions >= 3) return false;
        b.col += dc;
        b.row += dr;
        render(who);
        usleep(20000);
    }
    return true;
}
int main() {
    using namespace std::chrono;
    srand(time(nullptr));
    while (table.size() < 9) {
        int c = 1 + rand() % 68, r = 1 + rand() % 18;
        if (!ballAt(c, r)) table.push_back({(int)table.size() + 1, c, r});
    }
    Keyboard kb;
    std::cout << "\033[2J";
    auto limit = steady_clock::now() + minutes(10);
    for (int who = 0; !table.empty() && steady_clock::now() < limit; who = 1 - who) {
        render(who);
        int key = kb.arrow();
        if (key < 0) break;
        if (shoot(key, who)) {
            players[who].potted.push_back(table.front());
            table.pop_front();
        } else players[who].missed++;
    }
    std::cout << "\033[2J\033[HGAME OVER\n";
    for (int i = 0; i < 2; i++)
        std::cout << "Player " << i + 1 << ": pocketed " << players[i].potted.size() << ", missed " << players[i].missed << "\n";
    int lead = (int)players[0].potted.size() - (int)players[1].potted.size();
    std::cout << (lead > 0 ? "Player 1 wins!" : lead < 0 ? "Player 2 wins!" : "It's a draw.") << "\n";
}
