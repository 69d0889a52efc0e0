// Pool game - final project
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

struct Ball { int id, row, col; };
Ball balls[9], won[2][9];
int score[2], shots[2], first = 0;
const int holeRow[6] = {1, 1, 1, 20, 20, 20};
const int holeCol[6] = {1, 35, 69, 1, 35, 69};

void at(int row, int col) {
    COORD c; c.X = col + 4; c.Y = row + 1;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void showBalls() {
    for (int i = 8; i >= first; i--) { at(balls[i].row, balls[i].col); printf("%d", balls[i].id); }
}
void showTable(int p) {
    system("cls");
    printf("    PLAYER %d TO SHOOT      score %d : %d", p + 1, score[0], score[1]);
    at(0, 0); putchar(218); for (int i = 0; i < 70; i++) putchar(196); putchar(191);
    for (int r = 1; r <= 20; r++) { at(r, 0); putchar(179); at(r, 71); putchar(179); }
    at(21, 0); putchar(192); for (int i = 0; i < 70; i++) putchar(196); putchar(217);
    for (int i = 0; i < 6; i++) { at(holeRow[i], holeCol[i]); printf("%c%c", 219, 219); }
    showBalls();
    at(22, 0); printf("Use the arrow keys");
}
bool inHole(Ball b) {
    for (int i = 0; i < 6; i++)
        if (b.row == holeRow[i] && (b.col == holeCol[i] || b.col == holeCol[i] + 1)) return true;
    return false;
}
void roll(Ball &b, int dr, int dc) {
    int left = 3;
    while (!inHole(b)) {
        if (b.row + dr < 1 || b.row + dr > 20) { dr = -dr; left--; }
        if (b.col + dc < 1 || b.col + dc > 70) { dc = -dc; left--; }
        if (left <= 0) return;
        at(b.row, b.col); putchar(' ');
        b.row += dr; b.col += dc;
        showBalls();
        Sleep(30);
    }
}
int main() {
    srand((unsigned)time(NULL));
    bool used[21][71] = {};
    for (int i = 0; i < 9;) {
        int r = 2 + rand() % 18, c = 2 + rand() % 68;
        if (used[r][c]) continue;
        used[r][c] = true;
        balls[i] = {i + 1, r, c};
        i++;
    }
    time_t t0 = time(NULL);
    for (int p = 0; first < 9 && time(NULL) - t0 < 180; p = !p) {
        showTable(p);
        int dr = 0, dc = 0;
        while (dr == 0 && dc == 0) {
            switch (getch()) {
                case 72: dr = -1; dc = 1; break;
                case 80: dr = 1; dc = -1; break;
                case 75: dc = -1; break;
                case 77: dc = 1; break;
            }
        }
        roll(balls[first], dr, dc);
        shots[p]++;
        if (inHole(balls[first])) won[p][score[p]++] = balls[first++];
    }
    system("cls");
    for (int p = 0; p < 2; p++) printf("Player %d   pocketed: %d   not pocketed: %d\n", p + 1, score[p], shots[p] - score[p]);
    if (score[0] == score[1]) puts("Tie game");
    else printf("The winner is Player %d\n", score[0] > score[1] ? 1 : 2);
    getch();
}
