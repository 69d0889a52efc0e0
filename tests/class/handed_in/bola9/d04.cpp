#include <iostream>
#include <string>
#include <vector>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

class Bolita {
public:
    int num, f, c;
};
vector<Bolita> enMesa, ganadas[2];
int jug = 0;

bool esTronera(int f, int c){
    return (f == 0 || f == 19) && (c < 3 || c > 66 || abs(c - 35) < 2);
}
void ver(){
    vector<string> t(20, "#" + string(68, ' ') + "#");
    t[0] = t[19] = string(70, '#');
    for(int c = 0; c < 70; c++) if(esTronera(0, c)) t[0][c] = t[19][c] = (char)219;
    for(int i = enMesa.size() - 1; i >= 0; i--) t[enMesa[i].f][enMesa[i].c] = '0' + enMesa[i].num;
    system("cls");
    cout << "JUEGA: Jugador " << jug + 1 << "      Marcador " << ganadas[0].size() << " - " << ganadas[1].size() << "\n";
    for(int i = 0; i < 20; i++) cout << t[i] << "\n";
    cout.flush();
}
int main(){
    string r;
    cout << "Desea jugar billar? (Si/No): ";
    cin >> r;
    if(r[0] != 'S' && r[0] != 's') return 0;
    srand(time(0));
    for(int i = 1; i <= 9; i++){
        Bolita n;
        n.num = i; n.f = 2 + rand() % 16; n.c = 2 + rand() % 66;
        bool libre = true;
        for(auto o : enMesa) if(o.f == n.f && o.c == n.c) libre = false;
        if(libre) enMesa.push_back(n); else i--;
    }
    long comienzo = time(0);
    while(!enMesa.empty() && time(0) - comienzo < 180){
        ver();
        cout << "Bola a meter: " << enMesa[0].num << ". Use las direccionales" << endl;
        int df = 0, dc = 0;
        while(df == 0){
            switch(getch()){
                case 72: df = -1; dc = -1; break;
                case 77: df = -1; dc = 1; break;
                case 80: df = 1; dc = 1; break;
                case 75: df = 1; dc = -1; break;
            }
        }
        int rebotes = 0;
        while(rebotes < 3){
            Bolita &a = enMesa[0];
            if(esTronera(a.f + df, a.c + dc)){
                ganadas[jug].push_back(a);
                enMesa.erase(enMesa.begin());
                break;
            }
            if(a.f + df < 1 || a.f + df > 18) df *= -1;
            if(a.c + dc < 1 || a.c + dc > 68){ dc *= -1; rebotes++; }
            a.f += df; a.c += dc;
            ver();
            Sleep(20);
        }
        jug = !jug;
    }
    cout << "\n---- REPORTE ----\n";
    for(int j = 0; j < 2; j++)
        cout << "Jugador " << j + 1 << " -> " << ganadas[j].size() << " entronadas / " << 9 - ganadas[j].size() << " sin entronar\n";
    if(ganadas[0].size() == ganadas[1].size()) cout << "Hay empate\n";
    else cout << "Ganador: Jugador " << (ganadas[0].size() > ganadas[1].size() ? 1 : 2) << endl;
}
