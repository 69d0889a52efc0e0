#include <iostream>
#include <vector>
#include <sstream>
#include <ctime>
#include <windows.h>
using namespace std;

class Ball { public: int id, col, row; };
vector<Ball> table, potted[2];
int missed[2];
HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);

bool pocket(int c, int r) { return r % 19 == 0 && (c < 3 || c > 66 || (c > 32 && c < 37)); }

void draw(int p) {
    COORD home = {0, 0};
    SetConsoleCursorPosition(out, home);
    vector<string> g(20, string(70, ' '));
    for (int r = 0; r < 20; r++)
        for (int c = 0; c < 70; c++) if (pocket(c, r)) g[r][c] = (char)219;
    for (int i = table.size() - 1; i >= 0; i--) g[table[i].row][table[i].col] = '0' + table[i].id;
    cout << '+' << string(70, '-') << "+\n";
    for (int r = 0; r < 20; r++) cout << '|' << g[r] << "|\n";
    cout << '+' << string(70, '-') << "+\n";
    cout << "Player " << p + 1 << " shoots ball " << table[0].id << " (arrow keys)" << endl;
}

int main() {
    SetConsoleTitleA("Nine ball");
    system("cls");
    time_t start = time(0);
    srand(start);
    while (table.size() < 9) {
        Ball b = {(int)table.size() + 1, 1 + rand() % 68, 1 + rand() % 18};
        bool ok = true;
        for (UINT i = 0; i < table.size(); i++) if (table[i].col == b.col && table[i].row == b.row) ok = false;
        if (ok) table.push_back(b);
    }
    int p = 0;
    draw(p);
    while (!table.empty() && time(0) - start < 180) {
        int h, v;
        if (GetAsyncKeyState(VK_UP) & 0x8000) { h = -1; v = -1; }
        else if (GetAsyncKeyState(VK_RIGHT) & 0x8000) { h = 1; v = -1; }
        else if (GetAsyncKeyState(VK_DOWN) & 0x8000) { h = 1; v = 1; }
        else if (GetAsyncKeyState(VK_LEFT) & 0x8000) { h = -1; v = 1; }
        else { Sleep(15); continue; }
        Ball &b = table[0];
        for (int left = 3; left > 0 && !pocket(b.col, b.row);) {
            bool side = b.col + h < 0 || b.col + h > 69, top = b.row + v < 0 || b.row + v > 19;
            if (side) h = -h;
            if (top) v = -v;
            if (side || top) left--;
            b.col += h; b.row += v;
            draw(p);
            Sleep(25);
        }
        if (pocket(b.col, b.row)) { potted[p].push_back(b); table.erase(table.begin()); }
        else missed[p]++;
        p ^= 1;
        if (!table.empty()) draw(p);
    }
    stringstream s;
    for (p = 0; p < 2; p++) s << "Player " << p + 1 << ": " << potted[p].size() << " potted, " << missed[p] << " missed\n";
    if (potted[0].size() == potted[1].size()) s << "It's a draw";
    else s << "Winner: player " << (potted[0].size() > potted[1].size() ? 1 : 2);
    MessageBox(0, s.str().c_str(), "Game over", MB_OK);
}
