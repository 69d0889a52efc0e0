// pool game (9 ball)
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Ball { int id, col, row; };
struct Player { string name; Ball sunk[9]; int count; int shots; };

void putAt(int col, int row, string s) {
    COORD where;
    where.X = col + 1;
    where.Y = row + 2;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), where);
    cout << s;
}

bool hole(int col, int row) {
    bool edgeRow = (row <= 1 || row >= 18);
    bool holeCol = (col <= 1 || col >= 68 || col == 34 || col == 35);
    return edgeRow && holeCol;
}

void drawBalls(Ball all[], int first) {
    for (int i = 8; i >= first; i--) putAt(all[i].col, all[i].row, to_string(all[i].id));
}

// returns true when the ball goes in
bool roll(Ball all[], int n, int dc, int dr, int bouncesLeft) {
    if (bouncesLeft == 0) return false;
    Ball &b = all[n];
    if (b.col + dc < 0 || b.col + dc > 69) return roll(all, n, -dc, dr, bouncesLeft - 1);
    if (b.row + dr < 0 || b.row + dr > 19) return roll(all, n, dc, -dr, bouncesLeft - 1);
    putAt(b.col, b.row, " ");
    b.col += dc;
    b.row += dr;
    if (hole(b.col, b.row)) return true;
    drawBalls(all, n);
    Sleep(12);
    return roll(all, n, dc, dr, bouncesLeft);
}

int main() {
    srand(time(0));
    Ball all[9];
    Player p[2];
    for (int i = 0; i < 2; i++) {
        cout << "Player " << i + 1 << ", whats your name? ";
        getline(cin, p[i].name);
        if (p[i].name == "") p[i].name = "Player " + to_string(i + 1);
        p[i].count = 0;
        p[i].shots = 0;
    }
    bool taken[70][20] = {};
    for (int i = 0; i < 9;) {
        int c = rand() % 70, r = rand() % 20;
        if (taken[c][r] || hole(c, r)) continue;
        taken[c][r] = true;
        all[i].id = i + 1; all[i].col = c; all[i].row = r;
        i++;
    }
    system("cls");
    putAt(-1, -1, "+" + string(70, '-') + "+");
    for (int r = 0; r < 20; r++) {
        string line = "|";
        for (int c = 0; c < 70; c++) line += hole(c, r) ? char(219) : ' ';
        putAt(-1, r, line + "|");
    }
    putAt(-1, 20, "+" + string(70, '-') + "+");

    int who = 0;
    for (int n = 0; n < 9; n++) {
        bool in = false;
        while (!in) {
            drawBalls(all, n);
            putAt(-1, -2, p[who].name + "'s turn. Hit ball " + to_string(n + 1) + " with an arrow key            ");
            putAt(-1, 21, p[0].name + " " + to_string(p[0].count) + " : " + to_string(p[1].count) + " " + p[1].name);
            int key = _getch();
            if (key != 224 && key != 0) continue;
            key = _getch();
            if (key == 72) in = roll(all, n, -1, -1, 3);
            else if (key == 77) in = roll(all, n, 1, -1, 3);
            else if (key == 80) in = roll(all, n, 1, 1, 3);
            else if (key == 75) in = roll(all, n, -1, 1, 3);
            else continue;
            p[who].shots++;
            if (in) p[who].sunk[p[who].count++] = all[n];
            who = !who;
        }
    }
    system("cls");
    cout << "Thats all the balls! Final results\n\n";
    for (int i = 0; i < 2; i++) {
        cout << p[i].name << "\n  balls pocketed: " << p[i].count;
        cout << "\n  balls not pocketed: " << p[i].shots - p[i].count << "\n";
    }
    if (p[0].count > p[1].count) cout << "\nThe winner is " << p[0].name << "\n";
    else cout << "\nThe winner is " << p[1].name << "\n";
    system("pause");
    return 0;
}
