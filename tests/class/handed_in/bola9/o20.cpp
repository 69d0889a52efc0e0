// Nine Ball - assignment 4
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
#include <conio.h>
#include <unistd.h>
using namespace std;

const int WIDTH = 70, HEIGHT = 20, MAX_BOUNCES = 3;

struct Ball { int id, x, y; };
struct Pocket { int x, y; };  // left end, three cells wide
const Pocket POCKETS[6] = {{1, 1}, {33, 1}, {66, 1}, {1, 18}, {33, 18}, {66, 18}};

vector<Ball> rackBalls() {
    vector<Ball> balls;
    while (balls.size() < 9) {
        Ball b = {(int)balls.size() + 1, 4 + rand() % 62, 3 + rand() % 14};
        bool taken = false;
        for (Ball o : balls) taken = taken || (o.x == b.x && o.y == b.y);
        if (!taken) balls.push_back(b);
    }
    return balls;
}

void render(const vector<Ball> &balls, const string &status) {
    vector<vector<string>> g(HEIGHT, vector<string>(WIDTH, " "));
    for (int x = 0; x < WIDTH; x++) g[0][x] = g[HEIGHT - 1][x] = "━";
    for (int y = 0; y < HEIGHT; y++) g[y][0] = g[y][WIDTH - 1] = "┃";
    g[0][0] = "┏"; g[0][WIDTH - 1] = "┓"; g[HEIGHT - 1][0] = "┗"; g[HEIGHT - 1][WIDTH - 1] = "┛";
    for (Pocket p : POCKETS)
        for (int i = 0; i < 3; i++) g[p.y][p.x + i] = "█";
    for (int i = balls.size() - 1; i >= 0; i--) g[balls[i].y][balls[i].x] = to_string(balls[i].id);
    string out = "\033[H";
    for (auto &row : g) {
        for (auto &cell : row) out += cell;
        out += '\n';
    }
    cout << out << status << "\033[J" << endl;
}

bool inPocket(const Ball &b) {
    for (int i = 0; i < 3; i++)
        if (b.y == POCKETS[i].y && b.x >= POCKETS[i].x && b.x < POCKETS[i].x + 3) return true;
    return false;
}

bool roll(vector<Ball> &balls, int dx, int dy) {
    Ball &b = balls[0];
    int bounces = 0;
    while (true) {
        if (b.x + dx < 1 || b.x + dx > WIDTH - 2) {
            dx = -dx;
        }
        if (b.y + dy < 1 || b.y + dy > HEIGHT - 2) {
            dy = -dy;
            bounces++;
        }
        if (bounces == MAX_BOUNCES) return false;
        b.x += dx;
        b.y += dy;
        render(balls, "Rolling...");
        usleep(25000);
        if (inPocket(b)) return true;
    }
}

int main() {
    srand(time(0));
    string names[2];
    vector<Ball> won[2];
    for (int i = 0; i < 2; i++) {
        cout << "Enter a name for player " << i + 1 << ": ";
        getline(cin, names[i]);
    }
    cout << "\033[2J";
    vector<Ball> balls = rackBalls();
    int turn = 0;
    while (!balls.empty()) {
        render(balls, "Turn: " + names[turn] + "   Pocketed so far: " + to_string(won[turn].size()) + "\nArrow keys to shoot");
        if (getch() != 224) continue;
        int key = getch();
        if (key != 72 && key != 75 && key != 77 && key != 80) continue;
        if (roll(balls, key == 72 || key == 77 ? 1 : -1, key == 72 || key == 75 ? -1 : 1)) {
            won[turn].push_back(balls[0]);
            balls.erase(balls.begin());
        }
        turn = (turn + 1) % 2;
    }
    render(balls, "Final results");
    for (int i = 0; i < 2; i++)
        cout << names[i] << " - pocketed: " << won[i].size() << ", not pocketed: " << 9 - won[i].size() << endl;
    cout << "Winner: " << names[won[0].size() > won[1].size() ? 0 : 1] << endl;
}
