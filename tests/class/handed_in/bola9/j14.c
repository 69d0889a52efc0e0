#include <stdio.h>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>

struct bola { int x; int y; char c; };
struct jugador { struct bola mias[9]; int si; int no; };

struct bola v[9];
struct jugador J1, J2;
int p = 0, quien = 1;

void gotoxy(int x, int y){
    COORD coord;
    coord.X = x; coord.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), coord);
}

void marco(){
    int i;
    for(i = 3; i < 73; i++){ gotoxy(i,1); putchar(205); gotoxy(i,22); putchar(205); }
    for(i = 2; i < 22; i++){ gotoxy(2,i); putchar(186); gotoxy(73,i); putchar(186); }
    gotoxy(2,1); putchar(201); gotoxy(73,1); putchar(187);
    gotoxy(2,22); putchar(200); gotoxy(73,22); putchar(188);
    for(i = 0; i < 4; i++){
        gotoxy(3+i,2); putchar(219);
        gotoxy(36+i,2); putchar(219);
        gotoxy(69+i,2); putchar(219);
        gotoxy(3+i,21); putchar(219);
        gotoxy(36+i,21); putchar(219);
        gotoxy(69+i,21); putchar(219);
    }
    for(i = 8; i >= p; i--){ gotoxy(v[i].x, v[i].y); putchar(v[i].c); }
}

int entra(int x, int y){
    if(x >= 3 && x <= 6 && y == 2) return 1;
    else if(x >= 36 && x <= 39 && y == 2) return 1;
    else if(x >= 69 && x <= 72 && y == 2) return 1;
    else if(x >= 3 && x <= 6 && y == 22) return 1;
    else if(x >= 36 && x <= 39 && y == 22) return 1;
    else if(x >= 69 && x <= 72 && y == 22) return 1;
    else return 0;
}

int main(){
    int i, j, k, sx, sy, botes, listo;
    char op;
    srand(time(NULL));
    printf("\n\n      B O L A   9\n\n   [J] Jugar\n   [S] Salir\n");
    do{ op = getch(); if(op == 's' || op == 'S') return 0; }while(op != 'j' && op != 'J');
    for(i = 0; i < 9; i++){
        v[i].c = '1' + i;
        v[i].x = 5 + rand() % 66;
        v[i].y = 4 + rand() % 16;
        for(j = 0; j < i; j++) if(v[j].x == v[i].x && v[j].y == v[i].y){ i--; break; }
    }
    system("cls");
    while(p != 9){
        marco();
        gotoxy(2,0); printf("Turno jugador %d | Bola %c | J1: %d | J2: %d", quien, v[p].c, J1.si, J2.si);
        k = getch();
        if(k == 224) k = getch();
        sx = 0; sy = 0;
        switch(k){
            case 72: sx = 1; sy = -1; break;
            case 80: sx = -1; sy = 1; break;
            case 75: sx = -1; sy = -1; break;
            case 77: sx = 1; sy = 1; break;
        }
        if(sx == 0) continue;
        botes = 3; listo = 0;
        do{
            if(v[p].x + sx < 3 || v[p].x + sx > 72){ sx *= -1; botes--; }
            if(v[p].y + sy < 2 || v[p].y + sy > 21){ sy *= -1; botes--; }
            if(botes > 0){
                gotoxy(v[p].x, v[p].y); putchar(' ');
                v[p].x += sx; v[p].y += sy;
                marco();
                Sleep(40);
                listo = entra(v[p].x, v[p].y);
            }
        }while(botes > 0 && listo == 0);
        if(quien == 1){
            if(listo){ J1.mias[J1.si] = v[p]; J1.si++; p++; } else J1.no++;
            quien = 2;
        } else {
            if(listo){ J2.mias[J2.si] = v[p]; J2.si++; p++; } else J2.no++;
            quien = 1;
        }
    }
    system("cls");
    printf("REPORTE FINAL\n\n");
    printf("Jugador 1 -> Entronadas: %d  No entronadas: %d\n", J1.si, J1.no);
    printf("Jugador 2 -> Entronadas: %d  No entronadas: %d\n", J2.si, J2.no);
    printf("\nFelicitaciones jugador %d eres el ganador\n", J1.si > J2.si ? 1 : 2);
    getch();
    return 0;
}
