#include <iostream>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
struct Ball { int number, row, col; };
Ball table[9], boxOne[9], boxTwo[9];
int one = 0, two = 0;
bool hole(int r, int c) {
    bool edge = r <= 2 || r >= 19;
    return edge && (c <= 3 || c >= 68 || (c >= 34 && c <= 37));
}
void print() {
    system("cls");
    cout << "NINE BALL   P1: " << one << "   P2: " << two << "\n";
    for (int r = 0; r < 22; r++) {
        string line(72, r % 21 ? ' ' : '#');
        line[0] = line[71] = '#';
        for (int c = 0; c < 72; c++) if (hole(r, c)) line[c] = (char)219;
        for (int i = 8; i >= one + two; i--)
            if (table[i].row == r) line[table[i].col] = '0' + table[i].number;
        cout << line << "\n";
    }
}
bool roll(Ball &b, int dr, int dc, int bounces) {
    if (hole(b.row, b.col)) return true;
    if (bounces == 3) return false;
    if (b.row + dr < 1 || b.row + dr > 20) return roll(b, -dr, dc, bounces + 1);
    if (b.col + dc < 1 || b.col + dc > 70) return roll(b, dr, -dc, bounces + 1);
    b.row += dr;
    b.col += dc;
    print();
    Sleep(25);
    return roll(b, dr, dc, bounces);
}
int main() {
    srand(time(0));
    cout << "NINE BALL\nUp: north-west, Right: north-east, Down: south-east, Left: south-west\n";
    cout << "You have 3 minutes. Press any key" << endl;
    getch();
    for (int i = 0; i < 9; i++) {
        table[i] = {i + 1, 3 + rand() % 16, 4 + rand() % 64};
        for (int j = 0; j < i; j++) if (table[j].col == table[i].col) { i--; break; }
    }
    int player = 1;
    time_t begin = time(0);
    while (one + two < 9 && time(0) - begin < 180) {
        print();
        Ball &b = table[one + two];
        cout << "Player " << player << ", hit ball " << b.number << ". Time left: " << 180 - (time(0) - begin) << endl;
        int k = getch();
        if (k != 0 && k != 224) continue;
        k = getch();
        if (time(0) - begin >= 180) break;
        if (roll(b, k == 72 || k == 77 ? -1 : 1, k == 77 || k == 80 ? 1 : -1, 0)) {
            if (player == 1) boxOne[one++] = b;
            else boxTwo[two++] = b;
        }
        player = 3 - player;
    }
    cout << "GAME OVER\nPlayer 1 pocketed: " << one << ", not pocketed: " << 9 - one;
    cout << "\nPlayer 2 pocketed: " << two << ", not pocketed: " << 9 - two << "\n";
    if (one == two) cout << "Tie game\n";
    else cout << "The winner is Player " << (one > two ? 1 : 2) << "\n";
}
