/* EXAMEN FINAL - ALGORITMOS
   Juego de la bola 9 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct TBola { int nro; int cx; int cy; };
struct TJugador { char alias[40]; TBola metidas[9]; int total; int erradas; };

void Ubicar(int x, int y)
{
    COORD punto;
    punto.X = x; punto.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), punto);
}
void Color(int c)
{
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void Tronera(int x, int y)
{
    Ubicar(x, y);     printf("%c%c%c", 219, 219, 219);
    Ubicar(x, y + 1); printf("%c%c%c", 219, 219, 219);
}
int Dentro(TBola b, int x, int y)
{
    if (b.cx >= x && b.cx <= x + 2 && b.cy >= y && b.cy <= y + 1) return 1;
    return 0;
}
void Bolas(TBola *v, int desde)
{
    for (int i = 8; i >= desde; i--)
    {
        if (i == desde) Color(12); else Color(15);
        Ubicar(v[i].cx, v[i].cy);
        printf("%d", v[i].nro);
    }
    Color(7);
}
void Mesa()
{
    system("cls");
    Color(10);
    Ubicar(3, 2);   printf("%c", 201);
    Ubicar(74, 2);  printf("%c", 187);
    Ubicar(3, 23);  printf("%c", 200);
    Ubicar(74, 23); printf("%c", 188);
    for (int i = 4; i < 74; i++) { Ubicar(i, 2); printf("%c", 205); Ubicar(i, 23); printf("%c", 205); }
    for (int i = 3; i < 23; i++) { Ubicar(3, i); printf("%c", 186); Ubicar(74, i); printf("%c", 186); }
    Color(8);
    Tronera(4, 3);
    Tronera(37, 3);
    Tronera(71, 3);
    Tronera(4, 21);
    Tronera(37, 21);
    Tronera(71, 21);
    Color(7);
}
void Turno(TJugador *j, TBola *v, int *k)
{
    Mesa();
    Bolas(v, *k);
    Ubicar(3, 0); printf("Turno de: %s     Lleva: %d     Bola en juego: %d", j->alias, j->total, *k + 1);
    int ix = 0, iy = 0, rebotes = 0;
    while (ix == 0)
    {
        int t = getch();
        if (t == 0 || t == 224)
        {
            t = getch();
            // izquierda y derecha van hacia el lado de la mesa que tiene mas espacio
            if (t == 75) { ix = -1; if (v[*k].cy < 13) iy = 1; else iy = -1; }
            if (t == 77) { ix = 1;  if (v[*k].cy < 13) iy = 1; else iy = -1; }
            // arriba y abajo igual
            if (t == 72) { iy = -1; if (v[*k].cx < 39) ix = 1; else ix = -1; }
            if (t == 80) { iy = 1;  if (v[*k].cx < 39) ix = 1; else ix = -1; }
        }
    }
    while (rebotes < 3)
    {
        if (v[*k].cx == 4 && ix == -1) { ix = 1; rebotes++; }
        else if (v[*k].cx == 73 && ix == 1) { ix = -1; rebotes++; }
        else if (v[*k].cy == 3 && iy == -1) { iy = 1; rebotes++; }
        else if (v[*k].cy == 22 && iy == 1) { iy = -1; rebotes++; }
        else
        {
            Ubicar(v[*k].cx, v[*k].cy); printf(" ");
            v[*k].cx = v[*k].cx + ix;
            v[*k].cy = v[*k].cy + iy;
            if (Dentro(v[*k], 4, 3) || Dentro(v[*k], 37, 3) || Dentro(v[*k], 71, 3) ||
                Dentro(v[*k], 4, 21) || Dentro(v[*k], 37, 21) || Dentro(v[*k], 71, 21))
            {
                j->metidas[j->total] = v[*k];
                j->total++;
                *k = *k + 1;
                Ubicar(3, 1); printf("BOLA ENTRONADA!");
                Sleep(800);
                return;
            }
            Bolas(v, *k);
            Sleep(30);
        }
        Ubicar(3, 1); printf("Rebotes: %d", rebotes);
    }
    j->erradas++;
    Sleep(300);
}
int main()
{
    TBola v[9];
    TJugador a, b;
    int k = 0;
    a.total = 0; a.erradas = 0;
    b.total = 0; b.erradas = 0;
    srand(time(NULL));
    printf("Alias del jugador 1: "); scanf("%39s", a.alias);
    printf("Alias del jugador 2: "); scanf("%39s", b.alias);
    for (int i = 0; i < 9; i++)
    {
        int usada;
        do
        {
            usada = 0;
            v[i].nro = i + 1;
            v[i].cx = 5 + rand() % 68;
            v[i].cy = 5 + rand() % 16;
            for (int m = 0; m < i; m++) if (v[m].cx == v[i].cx && v[m].cy == v[i].cy) usada = 1;
        } while (usada);
    }
    time_t arranque = time(NULL);
    for (int n = 1; k < 9 && time(NULL) - arranque < 180; n++)
    {
        if (n % 2 == 1) Turno(&a, v, &k);
        else Turno(&b, v, &k);
    }
    system("cls");
    printf("%-15s %-12s %-12s\n", "Jugador", "Entronadas", "No entronadas");
    printf("%-15s %-12d %-12d\n", a.alias, a.total, a.erradas);
    printf("%-15s %-12d %-12d\n", b.alias, b.total, b.erradas);
    if (a.total > b.total) printf("\nEl ganador es %s\n", a.alias);
    else if (a.total < b.total) printf("\nEl ganador es %s\n", b.alias);
    else printf("\nNo hay ganador, empate\n");
    getch();
    return 0;
}
