// el juego es una maquina de estados, cada fase dice cual sigue
// y se narra como partido de futbol
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <list>
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

enum Fase { SORTEO, TIRO, CHOQUE, BOTIN, RELEVO, PREMIACION, APAGAR };
struct Equipo { string apodo; int metro = 1, estado = -1, marcador[4] = {}; };
typedef vector<list<int>> Coleccion;

class Transmision {
    Equipo eq[2];
    Coleccion cancha;
    vector<int> huella = vector<int>(51, -1);
    int t = 0;

    Coleccion asignarPosicionElementos() {
        vector<int> bombo;
        for (int i = 2; i < 50; i++) bombo.push_back(i);
        Coleccion c(3);
        for (auto &l : c)
            while (l.size() < 8) {
                int k = rand() % bombo.size();
                l.push_back(bombo[k]);
                bombo.erase(bombo.begin() + k);
            }
        return c;
    }
    int LanzarDado() { return 1 + rand() % 6; }
    int generarEstado() { return -1 - rand() % 3; }
    void mostrarElemento(int p, Coleccion &c) {
        const char *n[] = {"un arma", "viveres", "un tesoro"};
        for (int k = 0; k < 3; k++)
            if (count(c[k].begin(), c[k].end(), p)) cout << "   Ojo que tiene enfrente " << n[k] << "...\n";
    }
    int recogerElemento(int e, int p, Coleccion &c) {
        list<int> &l = c[-e - 1];
        if (!count(l.begin(), l.end(), p)) return 0;
        l.remove(p);
        return -e;
    }
    void mostrarMensaje(Equipo &j) {
        const char *n[] = {"pura fortaleza", "con hambre", "en modo super-heroe"};
        cout << "   Lo vemos en el metro " << j.metro << ", " << n[-j.estado - 1] << ".\n";
    }
    double calcularRiqueza(int a, int v, int te) { return 50.0 * a + 100 + 0.5 * v + te; }

public:
    Fase paso(Fase f) {
        Equipo &j = eq[t];
        switch (f) {
        case SORTEO:
            eq[0].apodo = "Tiburon";
            eq[1].apodo = "Jaguar";
            cancha = asignarPosicionElementos();
            t = rand() % 2;
            cout << "Buenas tardes, aficion! Tiburon contra Jaguar. La moneda dice que abre " << eq[t].apodo << ".\n";
            cout << "(Enter para el pitazo inicial)";
            cin.get();
            return TIRO;
        case TIRO: {
            int d = LanzarDado();
            cout << "Va " << j.apodo << ", rueda el dado... " << d << "!\n";
            if (j.metro + d > 50) {
                cout << "   Por encima del arco! No se mueve.\n";
                mostrarMensaje(j);
                return RELEVO;
            }
            j.metro += d;
            j.estado = generarEstado();
            return huella[j.metro] == 1 - t ? CHOQUE : BOTIN;
        }
        case CHOQUE:
            if (j.marcador[3] > 0) {
                j.marcador[3]--;
                cout << "   Falta, terreno pisado! Paga la multa con un tesoro y avanza.\n";
            } else {
                j.metro = max(1, j.metro - 10);
                cout << "   Falta, terreno pisado! Retrocede, senores.\n";
            }
            mostrarMensaje(j);
            return RELEVO;
        case BOTIN: {
            huella[j.metro] = t;
            cout << "   Avanza sin marca.\n";
            mostrarMensaje(j);
            mostrarElemento(j.metro, cancha);
            int e = recogerElemento(j.estado, j.metro, cancha);
            if (e) {
                j.marcador[e]++;
                cout << "   Y se lo llevaaaa!\n";
            }
            return RELEVO;
        }
        case RELEVO:
            if (j.metro == 50) return PREMIACION;
            t = 1 - t;
            return TIRO;
        case PREMIACION: {
            double r[2];
            for (int i = 0; i < 2; i++) r[i] = calcularRiqueza(eq[i].marcador[1], eq[i].marcador[2], eq[i].marcador[3]);
            cout << "\nPitazo final! Marcador de riqueza: Tiburon " << r[0] << " - " << r[1] << " Jaguar\n";
            if (r[0] == r[1]) cout << "Empate, se reparten los puntos.\n";
            else cout << "Campeon: " << eq[r[1] > r[0]].apodo << "!\n";
            return APAGAR;
        }
        default:
            return APAGAR;
        }
    }
};

int main() {
    srand(time(0));
    Transmision radio;
    for (Fase f = SORTEO; f != APAGAR;) f = radio.paso(f);
}
