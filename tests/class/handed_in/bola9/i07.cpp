// Nine-ball (simplified) for a Linux terminal
#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <random>
#include <string>
#include <vector>
#include <termios.h>
#include <unistd.h>

constexpr int W = 70, H = 20, MAX_BOUNCES = 3;

struct Vec { int x, y; };
struct Ball { int id; Vec at; };
struct Player { std::vector<Ball> potted; int missed = 0; };

class RawMode {
    termios saved{};
public:
    RawMode() {
        tcgetattr(STDIN_FILENO, &saved);
        termios t = saved;
        t.c_lflag &= ~(ICANON | ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &t);
    }
    ~RawMode() { tcsetattr(STDIN_FILENO, TCSANOW, &saved); }
};

static bool isPocket(Vec p) {
    return (p.y == 0 || p.y == H - 1) && (p.x == 0 || p.x == W / 2 || p.x == W - 1);
}

class Game {
    std::deque<Ball> balls;
    std::array<Player, 2> players;
    int turn = 0;

    void render() const {
        std::string edge;
        for (int x = 0; x < W; ++x) edge += "─";
        std::string out = "\033[H┌" + edge + "┐\n";
        for (int y = 0; y < H; ++y) {
            out += "│";
            for (int x = 0; x < W; ++x) {
                auto b = std::find_if(balls.begin(), balls.end(),
                                      [&](const Ball& k) { return k.at.x == x && k.at.y == y; });
                if (b != balls.end()) out += char('0' + b->id);
                else out += isPocket({x, y}) ? "█" : " ";
            }
            out += "│\n";
        }
        std::cout << out << "└" << edge << "┘\n"
                  << "Player " << turn + 1 << " to shoot ball " << balls.front().id
                  << "  (arrows: shoot, q: quit)\033[K" << std::flush;
    }

    static bool readAim(Vec& v) {
        for (int c; (c = std::cin.get()) != EOF && c != 'q';) {
            if (c != 27 || std::cin.get() != '[') continue;
            switch (std::cin.get()) {
                case 'A': v = {-1, -1}; return true;
                case 'B': v = {1, 1}; return true;
                case 'C': v = {1, -1}; return true;
                case 'D': v = {-1, 1}; return true;
            }
        }
        return false;
    }

    // The ball may rebound three times; it dies on the next cushion it meets.
    bool roll(Vec v) {
        Vec& p = balls.front().at;
        int left = MAX_BOUNCES;
        while (!isPocket(p)) {
            bool hx = p.x + v.x < 0 || p.x + v.x >= W;
            bool hy = p.y + v.y < 0 || p.y + v.y >= H;
            if ((hx || hy) && left-- == 0) return false;
            if (hx) v.x = -v.x;
            if (hy) v.y = -v.y;
            p = {p.x + v.x, p.y + v.y};
            render();
            usleep(25000);
        }
        return true;
    }

public:
    Game() {
        std::vector<Vec> cells;
        for (int y = 1; y < H - 1; ++y)
            for (int x = 1; x < W - 1; ++x) cells.push_back({x, y});
        std::mt19937 rng(std::random_device{}());
        std::shuffle(cells.begin(), cells.end(), rng);
        for (int i = 0; i < 9; ++i) balls.push_back({i + 1, cells[i]});
    }

    void play() {
        std::cout << "\033[2J";
        while (!balls.empty()) {
            render();
            Vec v;
            if (!readAim(v)) break;
            if (roll(v)) {
                players[turn].potted.push_back(balls.front());
                balls.pop_front();
            } else {
                ++players[turn].missed;
            }
            turn ^= 1;
        }
    }

    void report() const {
        std::cout << "\033[2J\033[HGame over\n";
        for (int i = 0; i < 2; ++i)
            std::cout << "Player " << i + 1 << ": " << players[i].potted.size() << " pocketed, "
                      << players[i].missed << " missed\n";
        auto a = players[0].potted.size(), b = players[1].potted.size();
        if (a == b) std::cout << "It's a draw.\n";
        else std::cout << "Player " << (a > b ? 1 : 2) << " wins!\n";
    }
};

int main() {
    RawMode raw;
    Game game;
    game.play();
    game.report();
}
