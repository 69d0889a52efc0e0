#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct ball { int no, x, y; } rack[9], tray[2][9];
int got[2], cur;
const char *team[2] = {"WHITE", "BLACK"};

int hole(int x, int y)
{
    if (y != 0 && y != 19) return 0;
    return x < 3 || x > 66 || (x > 32 && x < 37);
}

void paint(int t, int secs)
{
    int x, y, i;
    char row[71] = "";
    system("cls");
    printf("%s's shot, ball %d.  WHITE %d : %d BLACK.  Clock %d/120\n", team[t], cur + 1, got[0], got[1], secs);
    for (y = 0; y < 20; y++) {
        for (x = 0; x < 70; x++)
            row[x] = hole(x, y) ? (char)219 : (y == 0 || y == 19) ? '-' : (x == 0 || x == 69) ? '|' : ' ';
        for (i = 8; i >= cur; i--)
            if (rack[i].y == y) row[rack[i].x] = '0' + rack[i].no;
        puts(row);
    }
    puts("Up = up-left   Right = up-right   Down = down-right   Left = down-left");
    fflush(stdout);
}

int main(void)
{
    int again;
    srand(time(NULL));
    do {
        int i, j, t = 0;
        time_t s = time(NULL);
        got[0] = got[1] = cur = 0;
        for (i = 0; i < 9; i++) {
            rack[i].no = i + 1;
            rack[i].x = 1 + rand() % 68;
            rack[i].y = 1 + rand() % 18;
            for (j = 0; j < i; j++)
                if (rack[j].x == rack[i].x && rack[j].y == rack[i].y) { i--; break; }
        }
        while (cur < 9 && time(NULL) - s < 120) {
            int k, u, w, walls = 0;
            struct ball *b = &rack[cur];
            paint(t, time(NULL) - s);
            for (i = 0; i < 10 && !kbhit(); i++) Sleep(100);
            if (!kbhit() || getch() != 224) continue;
            k = getch();
            if (k != 72 && k != 75 && k != 77 && k != 80) continue;
            u = (k == 77 || k == 80) ? 1 : -1;
            w = (k == 75 || k == 80) ? 1 : -1;
            while (walls < 3 && !hole(b->x, b->y)) {
                if (b->x + u < 0 || b->x + u > 69) u = -u;
                if (b->y + w < 0 || b->y + w > 19) w = -w;
                b->x += u;
                b->y += w;
                walls += b->x == 0 || b->x == 69 || b->y == 0 || b->y == 19;
                paint(t, time(NULL) - s);
                Sleep(15);
            }
            if (hole(b->x, b->y)) { tray[t][got[t]++] = *b; cur++; }
            t = !t;
        }
        printf("\n%s\n", cur == 9 ? "Table cleared." : "Two minutes are up.");
        for (i = 0; i < 2; i++) printf("%s  in: %d  not in: %d\n", team[i], got[i], 9 - got[i]);
        if (got[0] == got[1]) puts("Nobody wins, it is a tie.");
        else printf("%s wins the match.\n", team[got[1] > got[0]]);
        printf("Rack them again? y/n ");
        fflush(stdout);
        do again = getch(); while (again != 'y' && again != 'n' && again != 'Y' && again != 'N');
    } while (again == 'y' || again == 'Y');
    return 0;
}
