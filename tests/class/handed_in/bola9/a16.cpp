#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

struct Punto { int x, y; };

class Billar {
public:
    std::vector<Punto> troneras, bolas;
    std::vector<int> premio[2];
    std::string nombres[2];
    int enJuego = 0, turno = 0;

    Billar() {
        troneras = {{1, 1}, {34, 1}, {67, 1}, {1, 20}, {34, 20}, {67, 20}};
        while (bolas.size() < 9) {
            Punto p = {std::rand() % 64 + 4, std::rand() % 16 + 3};
            if (bolaEn(p.x, p.y) < 0) bolas.push_back(p);
        }
    }

    int bolaEn(int x, int y) {
        for (int i = enJuego; i < (int)bolas.size(); i++)
            if (bolas[i].x == x && bolas[i].y == y) return i;
        return -1;
    }

    void ver() {
        std::vector<std::string> img(22, ":" + std::string(70, ' ') + ":");
        img[0] = img[21] = std::string(72, '=');
        for (Punto t : troneras) img[t.y].replace(t.x, 4, 4, (char)219);
        for (int i = 8; i >= enJuego; i--) img[bolas[i].y][bolas[i].x] = '1' + i;
        std::cout << "\033[H";
        for (auto &s : img) std::cout << s << "\n";
        std::cout << "\033[KTira " << nombres[turno] << " la bola " << enJuego + 1 << "  (" << nombres[0] << " "
                  << premio[0].size() << " / " << nombres[1] << " " << premio[1].size() << ")" << std::flush;
    }

    bool embocada(Punto p) {
        for (int i = 0; i < 3; i++)
            if (p.y == troneras[i].y && p.x >= troneras[i].x && p.x < troneras[i].x + 4) return true;
        return false;
    }

    void tacada(Punto v) {
        Punto &p = bolas[enJuego];
        int bandas = 0;
        while (true) {
            Punto w = v;
            if (p.x + v.x < 1 || p.x + v.x > 70) v.x = -v.x;
            if (p.y + v.y < 1 || p.y + v.y > 20) v.y = -v.y;
            if ((w.x != v.x || w.y != v.y) && ++bandas == 3) break;
            p.x += v.x;
            p.y += v.y;
            ver();
            Sleep(30);
            if (embocada(p)) {
                premio[turno].push_back(++enJuego);
                break;
            }
        }
        turno = 1 - turno;
    }

    void resultados() {
        std::cout << "\033[2J\033[H>>> Fin de la partida <<<\n";
        for (int i = 0; i < 2; i++)
            std::cout << nombres[i] << ": entronadas = " << premio[i].size()
                      << ", no entronadas = " << 9 - premio[i].size() << "\n";
        if (premio[0].size() > premio[1].size()) std::cout << "Gana " << nombres[0] << "\n";
        else if (premio[0].size() < premio[1].size()) std::cout << "Gana " << nombres[1] << "\n";
        else std::cout << "Empate\n";
    }
};

int main() {
    std::srand(std::time(nullptr));
    Billar juego;
    std::cout << "Quien empieza? ";
    std::cin >> juego.nombres[0];
    std::cout << "Y quien es su rival? ";
    std::cin >> juego.nombres[1];
    std::cout << "Listo, son 3 minutos y se tira con las flechas. Suerte!" << std::endl;
    Sleep(1500);
    system("cls");

    std::time_t limite = std::time(nullptr) + 180;
    while (juego.enJuego < 9 && std::time(nullptr) < limite) {
        juego.ver();
        std::cout << "  quedan " << limite - std::time(nullptr) << " s" << std::flush;
        int k = _getch();
        if (std::time(nullptr) >= limite) break;
        if (k != 224 && k != 0) continue;
        switch (_getch()) {
        case 72: juego.tacada({-1, -1}); break;
        case 77: juego.tacada({1, -1}); break;
        case 80: juego.tacada({1, 1}); break;
        case 75: juego.tacada({-1, 1}); break;
        }
    }
    juego.resultados();
    return 0;
}
