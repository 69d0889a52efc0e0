#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

int columna[9], fila[9];
int acumulado[2][9], total[2] = {0, 0};

void cursor(int c, int f) { cout << "\x1b[" << f + 1 << ";" << c + 1 << "H"; }

bool verificarTronera(int c, int f)
{
    bool orilla = (f == 0 || f == 19);
    return orilla && (c <= 4 || c >= 65 || abs(c - 35) <= 2);
}

void escena(int bola, int c, int f)
{
    for (int y = 0; y < 20; y++)
    {
        string s(70, y % 19 ? ' ' : char(205));
        s[0] = s[69] = char(186);
        for (int x = 0; x < 70; x++) if (verificarTronera(x, y)) s[x] = char(219);
        for (int k = 8; k > bola; k--) if (fila[k] == y) s[columna[k]] = '1' + k;
        if (f == y) s[c] = '1' + bola;
        cursor(0, y + 1);
        cout << s;
    }
    cout << flush;
}

bool efectuarDisparo(int bola, int &c, int f, int tecla)
{
    int pc = (tecla == 77 || tecla == 72) ? 1 : -1;
    int pf = (tecla == 77 || tecla == 80) ? 1 : -1;
    int rebotes = 0;
    do
    {
        if (verificarTronera(c + pc, f + pf)) return true;
        if (f + pf < 1 || f + pf > 18) { pf = -pf; rebotes++; }
        else if (c + pc < 1 || c + pc > 68) { pc = -pc; rebotes++; }
        else { c += pc; f += pf; escena(bola, c, f); Sleep(30); }
    } while (rebotes < 3);
    return false;
}

int main()
{
    char otra;
    srand(time(NULL));
    do
    {
        for (int k = 0; k < 9; k++)
        {
            columna[k] = 3 + rand() % 64;
            fila[k] = 3 + rand() % 14;
            for (int m = 0; m < k; m++) if (columna[m] == columna[k]) { k--; break; }
        }
        total[0] = total[1] = 0;
        int bola = 0, t = 0;
        time_t inicio = time(NULL);
        system("cls");
        while (bola < 9 && time(NULL) - inicio < 180)
        {
            cursor(0, 0);
            cout << "Participante " << t + 1 << " dispare la bola " << bola + 1 << "   [" << total[0] << "|" << total[1] << "]   " << setw(3) << 180 - (time(NULL) - inicio) << " segundos";
            escena(bola, columna[bola], fila[bola]);
            if (getch() != 224) continue;
            int tecla = getch();
            if (time(NULL) - inicio >= 180) break;
            if (efectuarDisparo(bola, columna[bola], fila[bola], tecla)) acumulado[t][total[t]++] = ++bola;
            t = (t + 1) % 2;
        }
        system("cls");
        for (t = 0; t < 2; t++)
            cout << "Participante " << t + 1 << ": entronadas = " << total[t] << ", no entronadas = " << 9 - total[t] << endl;
        if (total[0] == total[1]) cout << "Se declara empate" << endl;
        else cout << "Se declara ganador al participante " << (total[0] > total[1] ? 1 : 2) << endl;
        cout << "Jugar de nuevo (S/N)? ";
        otra = 'n';
        cin >> otra;
    } while (otra == 's' || otra == 'S');
    return 0;
}
