/* Nine-ball, console version. Two players share the arrow keys. */
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#define W 70
#define H 20
#define BALLS 9
#define MAX_BOUNCES 3

typedef struct { int number, x, y; } Ball;
typedef struct { Ball potted[BALLS]; int count, misses; } Player;

static struct termios saved;

static void restore(void) { tcsetattr(0, TCSANOW, &saved); }

static void raw_keys(void)
{
    struct termios t;
    tcgetattr(0, &saved);
    t = saved;
    t.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &t);
    atexit(restore);
}

static int is_pocket(int x, int y)
{
    return (y == 1 || y == H) && (x <= 2 || x >= W - 1 || x == W / 2 || x == W / 2 + 1);
}

static int ball_at(const Ball *b, int from, int to, int x, int y)
{
    for (int i = from; i < to; i++)
        if (b[i].x == x && b[i].y == y)
            return b[i].number;
    return 0;
}

static void draw(const Ball *b, int first)
{
    printf("\033[H");
    for (int y = 0; y <= H + 1; y++) {
        for (int x = 0; x <= W + 1; x++) {
            int n = ball_at(b, first, BALLS, x, y);
            int side = x == 0 || x == W + 1, end = y == 0 || y == H + 1;
            if (side || end) putchar(side && end ? '+' : side ? '|' : '-');
            else if (n) putchar('0' + n);
            else fputs(is_pocket(x, y) ? "█" : " ", stdout);
        }
        putchar('\n');
    }
    fflush(stdout);
}

static void read_arrow(int *dx, int *dy)
{
    for (;;) {
        int c = getchar();
        if (c == EOF) exit(0);
        if (c != 27 || getchar() != '[') continue;
        c = getchar();
        if (c < 'A' || c > 'D') continue;
        *dx = (c == 'A' || c == 'C') ? 1 : -1;
        *dy = (c == 'A' || c == 'D') ? -1 : 1;
        return;
    }
}

/* The ball may bounce three times; the next cushion it meets stops it. */
static int shoot(Ball *b, int i, int dx, int dy)
{
    int bounces = 0;
    while (!is_pocket(b[i].x, b[i].y)) {
        int hit_x = b[i].x + dx < 1 || b[i].x + dx > W;
        int hit_y = b[i].y + dy < 1 || b[i].y + dy > H;
        if (hit_x || hit_y) {
            if (bounces == MAX_BOUNCES) return 0;
            bounces++;
        }
        if (hit_x) dx = -dx;
        if (hit_y) dy = -dy;
        b[i].x += dx;
        b[i].y += dy;
        draw(b, i);
        usleep(20000);
    }
    return 1;
}

int main(void)
{
    Ball balls[BALLS];
    Player p[2] = {0};
    int next = 0, turn = 0, dx, dy;

    srand(time(NULL));
    for (int i = 0; i < BALLS; i++) {
        balls[i].number = i + 1;
        do {
            balls[i].x = 3 + rand() % (W - 4);
            balls[i].y = 3 + rand() % (H - 4);
        } while (ball_at(balls, 0, i, balls[i].x, balls[i].y));
    }
    raw_keys();
    while (next < BALLS) {
        printf("\033[2J");
        draw(balls, next);
        printf("Player %d to shoot ball %d. Score %d:%d\n", turn + 1, next + 1, p[0].count, p[1].count);
        printf("Up = NE, Right = SE, Down = SW, Left = NW");
        fflush(stdout);
        read_arrow(&dx, &dy);
        if (shoot(balls, next, dx, dy))
            p[turn].potted[p[turn].count++] = balls[next++];
        else
            p[turn].misses++;
        turn = !turn;
    }
    printf("\033[2J\033[HTable cleared.\n");
    for (int i = 0; i < 2; i++)
        printf("Player %d: %d potted, %d not potted (%d missed shots)\n", i + 1, p[i].count, BALLS - p[i].count, p[i].misses);
    printf("Player %d wins!\n", p[0].count > p[1].count ? 1 : 2);
    return 0;
}
