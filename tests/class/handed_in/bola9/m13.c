/* Nine-ball, radio commentary edition.
   No loops for the physics: the ball rolls by recursion.
   The table is one long array, so a diagonal is just an offset. */
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { W = 70, H = 20 };
typedef struct Ball { int label, cell; struct Ball *next; } Ball;

static Ball set[9], *cloth, *trophies[2][9];
static int count[2], side;
static const char *who[] = {"Home", "Away"};
static const char *remark = "Good evening, and welcome to the final.";

static int hole(int p) { return (p / W == 0 || p / W == H - 1) && (p % W < 3 || p % W > 66 || abs(p % W - 35) < 2); }
static int at(Ball *b, int p) { return !b ? 0 : b->cell == p ? b->label : at(b->next, p); }

static void camera(void)
{
    printf("\033[H");
    for (int p = 0; p < W * H; p++) {
        int n = at(cloth, p);
        if (n) putchar('0' + n);
        else if (hole(p)) putchar('@');
        else if (p < W || p >= W * (H - 1)) putchar('~');
        else putchar(p % W == 0 || p % W == W - 1 ? ':' : ' ');
        if (p % W == W - 1) putchar('\n');
    }
    printf("\"%s\"\033[K\n%s steps up to the table. (%d-%d)\033[K\n", remark, who[side], count[0], count[1]);
    fflush(stdout);
}

static int roll(int across, int down, int left)
{
    int c = cloth->cell % W, r = cloth->cell / W;
    if (hole(cloth->cell)) return 1;
    if (!left) return 0;
    if (c == 0) across = 1;
    if (c == W - 1) across = -1;
    if (r == 0) down = 1;
    if (r == H - 1) down = -1;
    cloth->cell += down * W + across;
    c += across; r += down;
    camera();
    usleep(22000);
    return roll(across, down, left - (c == 0 || c == W - 1 || r == 0 || r == H - 1));
}

int main(void)
{
    struct termios old, raw;
    tcgetattr(0, &old);
    raw = old;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    srand(time(0));
    for (int n = 9; n > 0; n--) {
        int p;
        do p = (2 + rand() % (H - 4)) * W + 2 + rand() % (W - 4); while (at(cloth, p));
        set[n - 1] = (Ball){n, p, cloth};
        cloth = &set[n - 1];
    }
    printf("\033[2J");
    while (cloth) {
        camera();
        int k = getchar();
        if (k == EOF) break;
        if (k != 27) continue;
        getchar();
        k = getchar() - 'A';
        if (k < 0 || k > 3) continue;
        if (roll((int[]){1, -1, 1, -1}[k], (int[]){-1, 1, 1, -1}[k], 3)) {
            trophies[side][count[side]++] = cloth;
            cloth = cloth->next;
            remark = "And down it goes! Lovely.";
        } else remark = "Three cushions and nothing to show for it.";
        side = !side;
    }
    printf("\033[2J\033[HThat is all from the hall tonight.\n");
    for (int s = 0; s < 2; s++) printf("%s potted %d and let %d get away.\n", who[s], count[s], 9 - count[s]);
    if (!cloth) printf("%s takes the match!\n", who[count[1] > count[0]]);
    tcsetattr(0, TCSANOW, &old);
    return 0;
}
