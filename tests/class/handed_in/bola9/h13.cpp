#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
#include <string>
#include <termios.h>
#include <unistd.h>
using namespace std;

struct Ball { int tag, col, row; };
vector<Ball> felt, sunk[2];
const int W = 70, H = 20, MAX_HITS = 3, SECONDS = 180;

int readKey() {
    termios a, b;
    tcgetattr(0, &a); b = a;
    b.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &b);
    int c = getchar();
    if (c == 27) { getchar(); c = getchar() - 'A'; } else c = -1;
    tcsetattr(0, TCSANOW, &a);
    return c;
}
bool isPocket(int c, int r) {
    return (r == 0 || r == H - 1) && (c < 3 || c >= W - 3 || c == 34 || c == 35);
}
void render(int who, int left) {
    string out = "\033[H\033[J+" + string(W, '-') + "+\n";
    for (int r = 0; r < H; r++) {
        out += "|";
        for (int c = 0; c < W; c++) {
            string s = isPocket(c, r) ? "█" : " ";
            for (Ball &b : felt) if (b.col == c && b.row == r) { s = to_string(b.tag); break; }
            out += s;
        }
        out += "|\n";
    }
    printf("%s+%s+\n", out.c_str(), string(W, '-').c_str());
    printf("Player %d to shoot ball %d (arrows)  score %zu-%zu  time left %d\n", who + 1, felt[0].tag, sunk[0].size(), sunk[1].size(), left < 0 ? 0 : left);
    fflush(stdout);
}
int main() {
    srand(time(0));
    while (felt.size() < 9) {
        Ball n = {(int)felt.size() + 1, 2 + rand() % 66, 2 + rand() % 16};
        bool ok = true;
        for (Ball &b : felt) if (b.col == n.col && b.row == n.row) ok = false;
        if (ok) felt.push_back(n);
    }
    const int DC[4] = {1, -1, 1, -1}, DR[4] = {-1, 1, 1, -1};
    time_t stop = time(0) + SECONDS;
    int who = 0;
    while (felt.size() && time(0) < stop) {
        render(who, stop - time(0));
        int k = readKey();
        if (k < 0 || k > 3 || time(0) >= stop) continue;
        int dc = DC[k], dr = DR[k], hits = 0;
        while (hits < MAX_HITS) {
            Ball &b = felt[0];
            if (b.row + dr < 0 || b.row + dr >= H)
                dr = -dr;
            if (b.col + dc < 0 || b.col + dc >= W) {
                dc = -dc;
                hits++;
                continue;
            }
            b.col += dc; b.row += dr;
            render(who, stop - time(0));
            usleep(12000);
            if (isPocket(b.col, b.row)) {
                sunk[who].push_back(b);
                felt.erase(felt.begin());
                break;
            }
        }
        who = 1 - who;
    }
    puts("\nGAME OVER");
    for (int p = 0; p < 2; p++) printf("Player %d: %zu potted, %zu not potted\n", p + 1, sunk[p].size(), 9 - sunk[p].size());
    if (sunk[0].size() == sunk[1].size()) puts("Tie game");
    else printf("Winner: Player %d\n", sunk[0].size() > sunk[1].size() ? 1 : 2);
}
