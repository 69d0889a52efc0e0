/* ACUMULA-TESOROS
   Nota: la casilla a la que se llega al retroceder no cuenta como visitada. */
#include <chrono>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>

using std::cin;
using std::cout;
using std::string;

using Coleccion = std::vector<std::set<int>>;

struct Participante {
    string alias;
    int lugar{1};
    int estado{-1};
    std::multiset<int> mochila;
    std::set<int> conocidas;
};

class Juego {
public:
    Juego(const string& a, const string& b)
        : motor(std::chrono::high_resolution_clock::now().time_since_epoch().count()) {
        gente[0].alias = a;
        gente[1].alias = b;
        objetos = asignarPosicionElementos();
    }

    void correr() {
        int i = 0;
        while (!turno(gente[i % 2], gente[(i + 1) % 2])) ++i;
        cout << "\n\033[1m" << gente[i % 2].alias << " llegó a la meta.\033[0m\n";
        double r[2];
        for (int k : {0, 1}) {
            auto& m = gente[k].mochila;
            r[k] = calcularRiqueza(m.count(1), m.count(2), m.count(3));
            cout << "Riqueza final de " << gente[k].alias << " => " << r[k] << "\n";
        }
        if (r[0] == r[1]) cout << "¡Empate!\n";
        else cout << "\033[32m¡Victoria para " << gente[r[0] < r[1] ? 1 : 0].alias << "!\033[0m\n";
    }

private:
    std::mt19937 motor;
    Participante gente[2];
    Coleccion objetos;

    int entre(int a, int b) { return std::uniform_int_distribution<>{a, b}(motor); }
    int LanzarDado() { return entre(1, 6); }
    int generarEstado() { return -entre(1, 3); }

    static string nombreDe(int tipo) { return tipo == 1 ? "armas" : tipo == 2 ? "víveres" : "tesoros"; }

    Coleccion asignarPosicionElementos() {
        Coleccion c(3);
        std::set<int> usadas;
        for (auto& lista : c)
            while (lista.size() != 8) {
                int p = entre(2, 50);
                if (usadas.insert(p).second) lista.insert(p);
            }
        return c;
    }

    void mostrarElemento(int posicion, const Coleccion& c) {
        for (int t : {1, 2, 3})
            if (c[t - 1].count(posicion)) cout << " - La casilla contiene " << nombreDe(t) << "\n";
    }

    int recogerElemento(int estado, int posicion, Coleccion& c) {
        return c[-estado - 1].erase(posicion) ? -estado : 0;
    }

    void mostrarMensaje(const Participante& p) {
        static const string estados[] = {"fortaleza", "hambre", "súper-héroe"};
        cout << " - " << p.alias << " [" << estados[-p.estado - 1] << "] en casilla " << p.lugar << "\n";
    }

    double calcularRiqueza(int armas, int viveres, int tesoros) {
        return (armas / 2. + 1) * 100 + .5 * viveres + tesoros;
    }

    bool quierePagar(const Participante& p) {
        if (!p.mochila.count(3)) return false;
        cout << " - ¿Deseas ceder un tesoro y quedarte? (S/N) > ";
        string linea;
        std::getline(cin, linea);
        return !linea.empty() && (linea[0] == 'S' || linea[0] == 's');
    }

    bool turno(Participante& p, const Participante& rival) {
        const int dado = LanzarDado();
        cout << "\033[36mJuega " << p.alias << "\033[0m\n - Dado: [" << dado << "]\n";
        const int llega = p.lugar + dado;
        p.estado = generarEstado();
        if (llega > 50) {
            cout << " - Excede el corredor, permanece en su sitio\n";
        } else if (rival.conocidas.count(llega)) {
            cout << " - " << rival.alias << " ya visitó la casilla " << llega << "\n";
            if (quierePagar(p)) {
                p.mochila.erase(p.mochila.find(3));
                p.conocidas.insert(p.lugar = llega);
                cout << " - Cede un tesoro y avanza\n";
            } else {
                p.lugar = llega > 10 ? llega - 10 : 1;
                cout << " - \033[31mRetrocede\033[0m\n";
            }
        } else {
            cout << " - Avanza de " << p.lugar << " a " << llega << "\n";
            p.conocidas.insert(p.lugar = llega);
            mostrarElemento(llega, objetos);
            const int tipo = recogerElemento(p.estado, llega, objetos);
            if (tipo != 0) {
                p.mochila.insert(tipo);
                cout << " - Obtiene " << nombreDe(tipo) << "\n";
            }
        }
        mostrarMensaje(p);
        return p.lugar == 50;
    }
};

int main() {
    string a, b;
    cout << "~~~ Acumula-Tesoros ~~~\nAlias del jugador 1 > ";
    std::getline(cin, a);
    cout << "Alias del jugador 2 > ";
    std::getline(cin, b);
    Juego(a.empty() ? "Jugador 1" : a, b.empty() ? "Jugador 2" : b).correr();
}
