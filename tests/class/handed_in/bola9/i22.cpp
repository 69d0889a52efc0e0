#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

using std::cout;
using std::string;

// La mesa es un arreglo de 20 renglones de 70 letras.
// En los renglones solo van las troneras y el rastro del tiro.
string tapete[20];
const char TRONERA = (char)219;

class Pelota
{
public:
    int etiqueta = 0, ren = -1, col = -1;
};

Pelota pelotas[9], delUno[9], delDos[9];
int cuentaUno = 0, cuentaDos = 0, sinMeterUno = 0, sinMeterDos = 0;

void limpiarTapete()
{
    for (int r = 0; r < 20; r++)
        tapete[r] = string(70, ' ');
    int columnas[] = {0, 34, 68};
    for (int c : columnas)
    {
        tapete[0].replace(c, 2, 2, TRONERA);
        tapete[19].replace(c, 2, 2, TRONERA);
    }
}

void mostrar(int toca, int participante)
{
    system("cls");
    cout << "Participante " << participante << ", te toca la bola " << toca + 1 << "\n";
    cout << "o" << string(70, '-') << "o\n";
    for (int r = 0; r < 20; r++)
    {
        string copia = tapete[r];
        for (int i = 8; i >= toca; i--)
            if (pelotas[i].ren == r)
                copia[pelotas[i].col] = '0' + pelotas[i].etiqueta;
        cout << "|" << copia << "|\n";
    }
    cout << "o" << string(70, '-') << "o" << std::endl;
}

int main()
{
    srand(time(NULL));
    limpiarTapete();
    for (int i = 0; i < 9; i++)
    {
        pelotas[i].etiqueta = i + 1;
        do
        {
            pelotas[i].ren = rand() % 20;
            pelotas[i].col = rand() % 70;
        } while (tapete[pelotas[i].ren][pelotas[i].col] != ' ');
        tapete[pelotas[i].ren][pelotas[i].col] = 'x';
    }

    cout << "BOLA NUEVE\nLas flechas (o W A S D) mandan la bola en diagonal.\n";
    system("pause");

    int participante = 1;
    for (int toca = 0; toca < 9; toca++)
    {
        bool metida = false;
        while (!metida)
        {
            limpiarTapete();
            mostrar(toca, participante);

            int t = getch();
            if (t == 224)
                t = 1000 + getch();
            bool sube, vaDerecha;
            if (t == 1072 || t == 'w') { sube = true; vaDerecha = false; }
            else if (t == 1077 || t == 'd') { sube = true; vaDerecha = true; }
            else if (t == 1080 || t == 's') { sube = false; vaDerecha = true; }
            else if (t == 1075 || t == 'a') { sube = false; vaDerecha = false; }
            else continue;

            Pelota &p = pelotas[toca];
            int botes = 0;
            while (!metida)
            {
                if (p.ren == (sube ? 0 : 19)) { sube = !sube; botes++; }
                if (p.col == (vaDerecha ? 69 : 0)) { vaDerecha = !vaDerecha; botes++; }
                if (botes >= 3)
                    break;
                tapete[p.ren][p.col] = '.';
                p.ren += sube ? -1 : 1;
                p.col += vaDerecha ? 1 : -1;
                metida = tapete[p.ren][p.col] == TRONERA;
                mostrar(toca, participante);
                Sleep(20);
            }

            if (metida && participante == 1) delUno[cuentaUno++] = p;
            else if (metida) delDos[cuentaDos++] = p;
            else if (participante == 1) sinMeterUno++;
            else sinMeterDos++;
            cout << (metida ? "La metiste!" : "No entro.") << std::endl;
            Sleep(600);
            participante = participante == 1 ? 2 : 1;
        }
    }

    system("cls");
    cout << "Ya no quedan bolas.\n\n";
    cout << "Participante 1: " << cuentaUno << " bolas entronadas, " << sinMeterUno << " no entronadas\n";
    cout << "Participante 2: " << cuentaDos << " bolas entronadas, " << sinMeterDos << " no entronadas\n\n";
    cout << "Gana el participante " << (cuentaUno > cuentaDos ? 1 : 2) << "\n";
    system("pause");
    return 0;
}
