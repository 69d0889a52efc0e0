// 9-ball, terminal edition
#include <algorithm>
#include <chrono>
#include <deque>
#include <iostream>
#include <random>
#include <string>
#include <thread>
#include <vector>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
using namespace std;
using Clock = chrono::steady_clock;

struct Ball { int n, col, row; };

struct RawMode {
    termios saved{};
    RawMode() {
        tcgetattr(STDIN_FILENO, &saved);
        termios raw = saved;
        raw.c_lflag &= ~(ECHO | ICANON);
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    ~RawMode() { tcsetattr(STDIN_FILENO, TCSANOW, &saved); }
};

// 0 when nothing was typed for a quarter of a second
char pollKey() {
    fd_set in;
    FD_ZERO(&in);
    FD_SET(STDIN_FILENO, &in);
    timeval wait{0, 250000};
    if (select(1, &in, nullptr, nullptr, &wait) <= 0) return 0;
    char c;
    return read(STDIN_FILENO, &c, 1) == 1 ? c : 'q';
}

void put(int col, int row, const string &s) {
    cout << "\x1b[" << row + 3 << ';' << col + 2 << 'H' << s;
}

bool pocketAt(int col, int row) {
    if (row != 0 && row != 21) return false;
    return col < 4 || col > 67 || abs(col - 35) < 3;
}

void showBalls(const deque<Ball> &table) {
    for (auto it = table.rbegin(); it != table.rend(); ++it) put(it->col, it->row, to_string(it->n));
    cout.flush();
}

bool shoot(deque<Ball> &table, int dc, int dr) {
    Ball &b = table.front();
    for (int cushions = 0; cushions < 3;) {
        int c = b.col + dc, r = b.row + dr;
        if (pocketAt(c, r)) { put(b.col, b.row, " "); return true; }
        if (r == 0 || r == 21) { dr = -dr; ++cushions; continue; }
        if (c == 0 || c == 71) { dc = -dc; ++cushions; continue; }
        put(b.col, b.row, " ");
        b.col = c;
        b.row = r;
        showBalls(table);
        this_thread::sleep_for(chrono::milliseconds(28));
    }
    return false;
}

int main() {
    RawMode raw;
    cout << "NINE BALL\n\nUp = NE, Right = SE, Down = SW, Left = NW, q = give up\n"
         << "Red and Blue take turns for three minutes.\n\nPress SPACE to start" << endl;
    for (char k = 0; k != ' '; k = pollKey())
        if (k == 'q') return 0;

    mt19937 rng(random_device{}());
    vector<int> spots(70 * 20);
    for (size_t i = 0; i < spots.size(); ++i) spots[i] = i;
    shuffle(spots.begin(), spots.end(), rng);
    deque<Ball> table;
    for (int i = 0; i < 9; ++i) table.push_back({i + 1, spots[i] % 70 + 1, spots[i] / 70 + 1});

    cout << "\x1b[2J";
    for (int r = 0; r <= 21; ++r)
        for (int c = 0; c <= 71; ++c) {
            if (pocketAt(c, r)) put(c, r, "\u2588");
            else if (r % 21 == 0) put(c, r, "\u2550");
            else if (c % 71 == 0) put(c, r, "\u2551");
        }

    const string team[2] = {"Red", "Blue"};
    vector<Ball> potted[2];
    int up = 0;
    auto stop = Clock::now() + chrono::minutes(3);
    while (!table.empty() && Clock::now() < stop) {
        long secs = chrono::duration_cast<chrono::seconds>(stop - Clock::now()).count();
        cout << "\x1b[1;2H\x1b[K" << team[up] << "'s turn | ball " << table.front().n << " | Red "
             << potted[0].size() << " Blue " << potted[1].size() << " | " << secs << " s";
        showBalls(table);
        char k = pollKey();
        if (k == 'q') break;
        if (k != 27 || pollKey() != '[') continue;
        k = pollKey();
        if (k < 'A' || k > 'D') continue;
        if (shoot(table, k == 'A' || k == 'C' ? 1 : -1, k == 'B' || k == 'C' ? 1 : -1)) {
            potted[up].push_back(table.front());
            table.pop_front();
        }
        up = 1 - up;
    }

    cout << "\x1b[2J\x1b[HGAME OVER\n";
    for (int p : {0, 1})
        cout << team[p] << " potted " << potted[p].size() << ", did not pot " << 9 - potted[p].size() << '\n';
    if (potted[0].size() == potted[1].size()) cout << "Tie game\n";
    else cout << "The winner is " << team[potted[1].size() > potted[0].size()] << '\n';
}
