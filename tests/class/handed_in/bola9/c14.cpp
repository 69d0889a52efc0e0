#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class Ball {
public:
    int row, col;
    bool gone = false;
};
Ball ball[10];
Ball won[3][9];
int score[3], missed[3];

bool hole(int r, int c) { return (r == 0 || r == 19) && (c <= 2 || c >= 67 || (c >= 33 && c <= 36)); }

void render(int who, int target) {
    string g[20];
    for (int r = 0; r < 20; r++) {
        g[r] = r % 19 ? "|" + string(68, '.') + "|" : string(70, '=');
        for (int c = 0; c < 70; c++) if (hole(r, c)) g[r][c] = (char)219;
    }
    for (int i = 9; i > 0; i--) if (!ball[i].gone) g[ball[i].row][ball[i].col] = '0' + i;
    g[2] += "  P1: " + to_string(score[1]);
    g[3] += "  P2: " + to_string(score[2]);
    system("cls");
    for (auto &s : g) cout << s << '\n';
    cout << "Player " << who << " to shoot, target #" << target << endl;
}

int main() {
    srand((unsigned)time(nullptr));
    cout << "NINE BALL\nUP = up-left, RIGHT = up-right, DOWN = down-right, LEFT = down-left\n";
    cout << "You have 5 minutes.\n";
    system("pause");
    bool used[20][70] = {};
    for (int i = 1; i <= 9; i++) {
        do { ball[i].row = 2 + rand() % 16; ball[i].col = 2 + rand() % 66; } while (used[ball[i].row][ball[i].col]);
        used[ball[i].row][ball[i].col] = true;
    }
    time_t start = time(nullptr);
    int who = 1, target = 1;
    while (target <= 9) {
        render(who, target);
        while (!_kbhit() && time(nullptr) - start < 300) Sleep(50);
        if (time(nullptr) - start >= 300) { cout << "Out of time.\n"; break; }
        if (_getch() != 224) continue;
        size_t k = string("HMPK").find((char)_getch());
        if (k == string::npos) continue;
        int dr = k < 2 ? -1 : 1, dc = (k == 1 || k == 2) ? 1 : -1;
        Ball &b = ball[target];
        for (int hits = 0; hits < 3 && !b.gone;) {
            if (hole(b.row + dr, b.col + dc)) b.gone = true;
            else if (b.row + dr < 1 || b.row + dr > 18) { dr = -dr; hits++; }
            else if (b.col + dc < 1 || b.col + dc > 68) { dc = -dc; hits++; }
            else { b.row += dr; b.col += dc; render(who, target); Sleep(20); }
        }
        if (b.gone) { won[who][score[who]++] = b; target++; cout << "Nice shot!" << endl; }
        else { missed[who]++; cout << "Miss." << endl; }
        Sleep(500);
        who = 3 - who;
    }
    cout << "\n" << setw(16) << "Player 1" << setw(10) << "Player 2" << "\n";
    cout << "Potted" << setw(10) << score[1] << setw(10) << score[2] << "\n";
    cout << "Missed" << setw(10) << missed[1] << setw(10) << missed[2] << "\n";
    if (score[1] == score[2]) cout << "Tie game\n";
    else cout << "Winner: Player " << (score[1] > score[2] ? 1 : 2) << "\n";
}
