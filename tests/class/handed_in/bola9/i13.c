#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#include <conio.h>

struct Esfera {
    int nro;
    int x;
    int y;
};

struct Registro {
    struct Esfera metidas[9];
    int si;
    int no;
};

void escribe(int x, int y, int letra)
{
    COORD lugar = { x + 3, y + 1 };
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), lugar);
    printf("%c", letra);
}

int buchaca(int x, int y)
{
    if (y > 2 && y < 19)
        return 0;
    return x <= 5 || x >= 66 || abs(x - 35) <= 2;
}

void escena(struct Esfera v[], int desde)
{
    int x, y;
    system("cls");
    for (y = 0; y <= 21; y++)
        for (x = 0; x <= 71; x++) {
            if (y == 0 || y == 21) escribe(x, y, '-');
            else if (x == 0 || x == 71) escribe(x, y, '|');
            else if (buchaca(x, y)) escribe(x, y, 219);
        }
    for (x = 8; x >= desde; x--)
        escribe(v[x].x, v[x].y, 48 + v[x].nro);
}

/* devuelve 1 si la bola entra */
int animar(struct Esfera e, int ix, int iy, struct Esfera v[])
{
    int bandas = 0, i;
    while (1) {
        if (e.x + ix < 1 || e.x + ix > 70) { ix = -ix; bandas++; }
        if (e.y + iy < 1 || e.y + iy > 20) { iy = -iy; bandas++; }
        if (bandas > 2)
            return 0;
        escribe(e.x, e.y, ' ');
        for (i = e.nro; i < 9; i++)
            escribe(v[i].x, v[i].y, 48 + v[i].nro);
        e.x += ix;
        e.y += iy;
        escribe(e.x, e.y, 48 + e.nro);
        Sleep(45);
        if (buchaca(e.x, e.y))
            return 1;
    }
}

int main()
{
    struct Esfera v[9];
    struct Registro r[2] = { 0 };
    int i, j, ok, quien = 0, t;

    srand(time(NULL));
    for (i = 0; i < 9; i++) {
        v[i].nro = i + 1;
        do {
            v[i].x = rand() % 68 + 2;
            v[i].y = rand() % 16 + 3;
            ok = 1;
            for (j = 0; j < i; j++)
                if (v[i].x == v[j].x && v[i].y == v[j].y) ok = 0;
        } while (!ok);
    }

    i = 0;
    while (i < 9) {
        escena(v, i);
        escribe(0, 22, ' ');
        printf("Jugador %d, es su turno. Flechas: tirar   ESC: terminar", quien + 1);
        do {
            t = getch();
        } while (t != 27 && t != 72 && t != 75 && t != 77 && t != 80);
        if (t == 27)
            break;
        if (t == 72) ok = animar(v[i], -1, -1, v);
        else if (t == 77) ok = animar(v[i], 1, -1, v);
        else if (t == 80) ok = animar(v[i], 1, 1, v);
        else ok = animar(v[i], -1, 1, v);
        if (ok) {
            r[quien].metidas[r[quien].si++] = v[i];
            i++;
        } else
            r[quien].no++;
        Sleep(400);
        quien = 1 - quien;
    }

    system("cls");
    for (j = 0; j < 2; j++)
        printf("JUGADOR %d\nCantidad de bolas entronadas: %d\nCantidad de bolas no entronadas: %d\n\n", j + 1, r[j].si, r[j].no);
    if (r[0].si > r[1].si) puts("Gana el JUGADOR 1");
    else if (r[1].si > r[0].si) puts("Gana el JUGADOR 2");
    else puts("Quedaron empatados");
    system("pause");
    return 0;
}
