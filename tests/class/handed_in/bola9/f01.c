#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define IZQ 4
#define DER 73
#define SUP 3
#define INF 22

int bx[10], by[10], guardadas[2][9], cuantas[2];
int toca = 1, quien = 0;
time_t arranque;

void gotoxy(int x, int y){
    COORD c;
    c.X = x; c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
int hueco(int x, int y){
    if(y != SUP && y != INF) return 0;
    return x <= IZQ+3 || x >= DER-3 || (x >= 37 && x <= 40);
}
int falta(){
    return 180 - (int)(time(NULL) - arranque);
}
void pintarBolas(){
    int i;
    for(i = 9; i >= toca; i--){ gotoxy(bx[i], by[i]); printf("%d", i); }
}
void pintarMesa(){
    int x, y;
    system("cls");
    for(x = IZQ; x <= DER; x++){
        gotoxy(x, SUP); putchar(hueco(x, SUP) ? 219 : 205);
        gotoxy(x, INF); putchar(hueco(x, INF) ? 219 : 205);
    }
    for(y = SUP+1; y < INF; y++){
        gotoxy(IZQ, y); putchar(186);
        gotoxy(DER, y); putchar(186);
    }
    pintarBolas();
    gotoxy(4, 0); printf("ROJO [%d]   AZUL [%d]", cuantas[0], cuantas[1]);
    gotoxy(4, 1); printf("Taquea %s con la bola %d (flechas)", quien ? "AZUL" : "ROJO", toca);
}
int rodar(int dx, int dy){
    int golpes = 0;
    while(1){
        int nx = bx[toca]+dx, ny = by[toca]+dy, choco = 0;
        if(hueco(nx, ny)) return 1;
        if(nx == IZQ || nx == DER){ dx = -dx; choco = 1; }
        if(ny == SUP || ny == INF){ dy = -dy; choco = 1; }
        golpes += choco;
        if(golpes == 3) return 0;
        gotoxy(bx[toca], by[toca]); putchar(' ');
        bx[toca] += dx; by[toca] += dy;
        pintarBolas();
        Sleep(35);
    }
}
int main(){
    int i, t;
    srand(time(NULL));
    for(i = 1; i <= 9; i++){
        int k, mal;
        do{
            bx[i] = IZQ+2 + rand()%66; by[i] = SUP+2 + rand()%16;
            for(mal = 0, k = 1; k < i; k++) if(bx[k] == bx[i] && by[k] == by[i]) mal = 1;
        }while(mal);
    }
    arranque = time(NULL);
    pintarMesa();
    while(toca <= 9 && falta() > 0){
        gotoxy(60, 0); printf("Quedan %3d s", falta());
        if(!kbhit()){ Sleep(100); continue; }
        t = getch();
        if(t != 224 && t != 0) continue;
        t = getch();
        if(t != 72 && t != 75 && t != 77 && t != 80) continue;
        if(rodar(t == 72 || t == 77 ? 1 : -1, t == 72 || t == 75 ? -1 : 1))
            guardadas[quien][cuantas[quien]++] = toca++;
        quien = !quien;
        if(toca <= 9) pintarMesa();
    }
    system("cls");
    printf("SE ACABO\n\n");
    for(i = 0; i < 2; i++)
        printf("%s: %d entronadas, %d no entronadas\n", i ? "AZUL" : "ROJO", cuantas[i], 9-cuantas[i]);
    if(cuantas[0] == cuantas[1]) printf("Quedaron iguales, empate\n");
    else printf("La mesa es de %s, ganador!\n", cuantas[0] > cuantas[1] ? "ROJO" : "AZUL");
    getch();
    return 0;
}
