#include <iostream>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

class Bola {
    public:
    int valor, x, y;
};
class Jugador {
    public:
    Bola entronadas[9];
    int n = 0;
    void guardar(Bola b){ entronadas[n++] = b; }
    void reporte(int id){
        cout << "Jugador " << id << "\n\tEntronadas: " << n << " ( ";
        for(int i = 0; i < n; i++) cout << entronadas[i].valor << " ";
        cout << ")\n\tNo entronadas: " << 9 - n << endl;
    }
};
class Mesa {
    public:
    Bola b[9];
    int k = 0;
    char g[20][70];
    void limpiar(){
        for(int i = 0; i < 20; i++) for(int j = 0; j < 70; j++){
            g[i][j] = (i == 0 || i == 19 || j == 0 || j == 69) ? (char)176 : ' ';
            if((i < 2 || i > 17) && (j < 3 || j > 66 || (j > 33 && j < 37))) g[i][j] = (char)219;
        }
    }
    Mesa(){
        limpiar();
        for(int i = 0; i < 9; i++){
            do{ b[i].x = rand() % 70; b[i].y = rand() % 20; }while(g[b[i].y][b[i].x] != ' ');
            b[i].valor = i + 1;
            g[b[i].y][b[i].x] = 'o';
        }
    }
    void mostrar(int j){
        limpiar();
        for(int i = 8; i >= k; i--) g[b[i].y][b[i].x] = b[i].valor + '0';
        system("cls");
        cout << "<< JUGADOR " << j << " >> le corresponde la bola " << k + 1 << "\n";
        for(int i = 0; i < 20; i++){ cout.write(g[i], 70); cout << "\n"; }
        cout << flush;
    }
    bool disparar(int j, int dx, int dy){
        for(int r = 0; r < 3;){
            int x = b[k].x + dx, y = b[k].y + dy;
            if(g[y][x] == (char)219) return true;
            if(g[y][x] == (char)176){
                if(x == 0 || x == 69) dx = -dx; else dy = -dy;
                r++;
                continue;
            }
            b[k].x = x; b[k].y = y;
            mostrar(j);
            Sleep(40);
        }
        return false;
    }
};
int main(){
    srand(time(NULL));
    int minutos = 0;
    while(minutos < 1 || minutos > 10){
        cout << "Cuantos minutos durara el juego (1-10)? ";
        if(!(cin >> minutos)){ if(cin.eof()) return 0; cin.clear(); cin.ignore(99, '\n'); }
    }
    Mesa m;
    Jugador J[2];
    time_t t = time(NULL);
    for(int i = 0; m.k < 9 && time(NULL) - t < minutos * 60; i = 1 - i){
        m.mostrar(i + 1);
        cout << "Flechas: arriba=NE derecha=SE abajo=SO izquierda=NO" << endl;
        char c;
        do{ c = getch(); }while(c != 72 && c != 75 && c != 77 && c != 80);
        if(m.disparar(i + 1, c == 72 || c == 77 ? 1 : -1, c == 77 || c == 80 ? 1 : -1)){
            J[i].guardar(m.b[m.k++]);
            cout << "ENTRONADA!" << endl;
            Sleep(800);
        }
    }
    system("cls");
    J[0].reporte(1);
    J[1].reporte(2);
    if(J[0].n != J[1].n) cout << "El ganador es: Jugador " << (J[0].n > J[1].n ? 1 : 2) << endl;
    else cout << "No hay ganador (empate)" << endl;
    system("pause");
}
