#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

enum state { WAITING, ROLLING, OVER };
typedef struct { int id, x, y; } Ball;
typedef struct { Ball tray[9]; int made, missed; } Player;

static Ball rack[9];
static Player pl[2];

static void put(int x, int y, int colour, int ch) {
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD c = { x, y + 2 };
    SetConsoleCursorPosition(h, c);
    SetConsoleTextAttribute(h, colour);
    if (ch) putchar(ch);
}

static int pocket(int x, int y) {
    int nearEnd = x < 4 || x > 65, middle = x > 32 && x < 37;
    return (nearEnd && (y < 2 || y > 17)) || (middle && (y == 0 || y == 19));
}

int main(void) {
    enum state st = WAITING;
    int cur = 0, who = 0, dx = 0, dy = 0, rails = 0, x, y, i;
    time_t start;
    srand((unsigned)time(NULL));
    for (i = 0; i < 9; i++) {
again:  rack[i] = (Ball){ i + 1, 1 + rand() % 68, 2 + rand() % 16 };
        for (x = 0; x < i; x++)
            if (rack[x].x == rack[i].x && rack[x].y == rack[i].y) goto again;
    }
    printf("NINE BALL\n\nArrow keys shoot. Most balls after 150 seconds takes it.\nHit any key to rack up.");
    _getch();
    system("cls");
    for (y = 0; y < 20; y++)
        for (x = 0; x < 70; x++) {
            if (pocket(x, y)) put(x, y, 8, 219);
            else if (y == 0 || y == 19) put(x, y, 2, 205);
            else if (x == 0 || x == 69) put(x, y, 2, 186);
        }
    start = time(NULL);
    while (st != OVER) {
        int left = 150 - (int)(time(NULL) - start);
        for (i = 8; i >= cur; i--) put(rack[i].x, rack[i].y, i == cur ? 14 : 7, '0' + rack[i].id);
        put(0, -2, 7, 0);
        printf("Player %d at the table   On: %d   Score %d-%d   Clock %3d ", who + 1, cur + 1, pl[0].made, pl[1].made, left < 0 ? 0 : left);
        Sleep(40);
        if (st == WAITING) {
            if (left <= 0) st = OVER;
            else if (_kbhit() && _getch() == 224) {
                int k = _getch();
                dx = (k == 77 || k == 80) - (k == 75 || k == 72);
                dy = (k == 80 || k == 75) - (k == 72 || k == 77);
                rails = 0;
                if (dx) st = ROLLING;
            }
            continue;
        }
        x = rack[cur].x + dx;
        y = rack[cur].y + dy;
        if (pocket(x, y)) {
            put(rack[cur].x, rack[cur].y, 7, ' ');
            pl[who].tray[pl[who].made++] = rack[cur++];
            who = !who;
            st = cur == 9 ? OVER : WAITING;
        } else if (x == 0 || x == 69 || y == 0 || y == 19) {
            if (x == 0 || x == 69) dx = -dx; else dy = -dy;
            if (++rails == 3) { pl[who].missed++; who = !who; st = WAITING; }
        } else {
            put(rack[cur].x, rack[cur].y, 7, ' ');
            rack[cur].x = x;
            rack[cur].y = y;
        }
    }
    system("cls");
    for (i = 0; i < 2; i++) printf("Player %d potted %d, missed %d\n", i + 1, pl[i].made, pl[i].missed);
    if (pl[0].made == pl[1].made) puts("Tie game");
    else printf("Winner is Player %d\n", 1 + (pl[1].made > pl[0].made));
    return 0;
}
