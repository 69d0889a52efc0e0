// Nine Ball - Emily Carter, lab group B
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Point { int x, y; };
struct Score { string name; vector<int> potted; int misses; };

class Table {
public:
    vector<Point> balls;
    int next = 0;
    Table() {
        while (balls.size() < 9) {
            Point p = {rand() % 68 + 1, rand() % 18 + 1};
            if (ballAt(p.x, p.y) == 0) balls.push_back(p);
        }
    }
    int ballAt(int x, int y) const {
        for (int i = next; i < (int)balls.size(); i++)
            if (balls[i].x == x && balls[i].y == y) return i + 1;
        return 0;
    }
    static bool pocket(Point p) { return (p.y == 0 || p.y == 19) && (p.x < 2 || p.x > 67 || p.x == 34 || p.x == 35); }
    void draw() const {
        cout << ' ' << string(70, '_') << '\n';
        for (int y = 0; y < 20; y++) {
            string row = "|";
            for (int x = 0; x < 70; x++) row += ballAt(x, y) ? to_string(ballAt(x, y)) : pocket({x, y}) ? "█" : " ";
            cout << row << "|\n";
        }
        cout << ' ' << string(70, '-') << '\n';
    }
    // jumps from cushion to cushion
    Point shoot(Point v) {
        Point &p = balls[next];
        for (int leg = 0; leg < 3 && !pocket(p); leg++) {
            int roomX = v.x > 0 ? 69 - p.x : p.x, roomY = v.y > 0 ? 19 - p.y : p.y, n = min(roomX, roomY);
            p.x += n * v.x;
            p.y += n * v.y;
            if (n == roomX) v.x = -v.x;
            if (n == roomY) v.y = -v.y;
        }
        return p;
    }
};

string ask(const string &prompt) {
    cout << prompt;
    string s;
    if (!getline(cin, s)) exit(0);
    return s;
}

void play() {
    const string word[] = {"arriba", "derecha", "abajo", "izquierda"};
    const Point vec[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    map<string, int> keys = {{"up", 0}, {"right", 1}, {"down", 2}, {"left", 3}};
    for (int i = 0; i < 4; i++) keys[word[i]] = i;
    Table t;
    Score s[2] = {{"Player 1", {}, 0}, {"Player 2", {}, 0}};
    long clockUsed = 0;
    for (int shot = 0; shot < 300 && t.next < 9; shot++) {
        Score &me = s[shot % 2];
        t.draw();
        time_t began = time(0);
        string in;
        do in = ask(me.name + ", aim ball " + to_string(t.next + 1) + " (up/right/down/left): ");
        while (!keys.count(in));
        long took = time(0) - began;
        clockUsed += min(took, 20L);
        if (clockUsed >= 180) { cout << "Time's up!\n"; break; }
        int d = took > 20 ? rand() % 4 : keys[in];
        Point from = t.balls[t.next], to = t.shoot(vec[d]);
        cout << "\n@recreo " << shot % 2 + 1 << ' ' << t.next + 1 << ' ' << from.x << ' ' << from.y << ' ' << word[d] << ' '
             << to.x << ' ' << to.y << ' ' << Table::pocket(to) << endl;
        if (Table::pocket(to)) { me.potted.push_back(++t.next); cout << me.name << " wins that ball!\n"; }
        else { me.misses++; cout << "No luck.\n"; }
    }
    if (s[1].potted.size() > s[0].potted.size()) swap(s[0], s[1]);
    cout << "\nFINAL STANDINGS\n";
    for (int i = 0; i < 2; i++) {
        cout << "#" << i + 1 << " " << s[i].name << ": potted " << s[i].potted.size() << " (";
        for (int b : s[i].potted) cout << ' ' << b;
        cout << " ), not potted " << 9 - s[i].potted.size() << ", missed shots " << s[i].misses << '\n';
    }
    if (s[0].potted.size() == s[1].potted.size()) cout << "It's a tie.\n";
    else cout << s[0].name << " wins the match. Better luck next time, " << s[1].name << "!\n";
}

int main() {
    srand(time(0));
    cout << "NINE BALL\nWhoever pots more balls wins. Player 1 breaks.\n";
    string again;
    do {
        play();
        again = ask("Play again? (y/n) ");
    } while (again == "y" || again == "Y" || again == "yes");
}
