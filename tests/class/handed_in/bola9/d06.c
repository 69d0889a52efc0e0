#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <time.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77

typedef struct { int x; int y; char s; } bola;
bola v[9], caja[2][9];
int cant[2], k;
char tab[20][71];

void imprimir(int j){
    int i;
    printf("\033[H");
    for(i = 0; i < 20; i++) printf("%s\n", tab[i]);
    for(i = 8; i >= k; i--) printf("\033[%d;%dH%c", v[i].y + 1, v[i].x + 1, v[i].s);
    printf("\033[22;1HTURNO JUGADOR %d | BOLA %d | puntos J1=%d J2=%d\n", j + 1, k + 1, cant[0], cant[1]);
    fflush(stdout);
}
int main(){
    int i, j, op, mx, my, reb, tec;
    time_t a;
    do{
        printf("1. Jugar\n2. Ayuda\n3. Salir\nOpcion: ");
        if(scanf("%d", &op) != 1 || op == 3) return 0;
        if(op == 2) printf("Tire con las flechas. Tienen 3 minutos.\n");
    }while(op != 1);
    for(i = 0; i < 20; i++) for(j = 0; j < 70; j++){
        tab[i][j] = (i == 0 || i == 19 || j == 0 || j == 69) ? '*' : ' ';
        if((i == 0 || i == 19) && (j < 3 || j > 66 || (j > 32 && j < 37))) tab[i][j] = (char)219;
    }
    for(i = 0; i < 9; i++){
        v[i].x = rand() % 60 + 5;
        v[i].y = rand() % 16 + 2;
        v[i].s = '1' + i;
    }
    system("cls");
    a = time(NULL);
    j = 0;
    while(k < 9 && difftime(time(NULL), a) < 180){
        imprimir(j);
        tec = getch();
        if(tec == ARRIBA){ mx = -1; my = -1; }
        else if(tec == ABAJO){ mx = 1; my = 1; }
        else if(tec == IZQ){ mx = -1; my = 1; }
        else if(tec == DER){ mx = 1; my = -1; }
        else continue;
        for(reb = 0; reb < 3;){
            int pego = 0;
            if(tab[v[k].y + my][v[k].x + mx] == (char)219){
                caja[j][cant[j]++] = v[k++];
                break;
            }
            if(tab[v[k].y][v[k].x + mx] != ' '){ mx = -mx; pego = 1; }
            if(tab[v[k].y + my][v[k].x] != ' '){ my = -my; pego = 1; }
            reb += pego;
            v[k].x += mx; v[k].y += my;
            imprimir(j);
            Sleep(30);
        }
        j = (j + 1) % 2;
    }
    system("cls");
    for(i = 0; i < 2; i++) printf("JUGADOR %d\n  Bolas entronadas: %d\n  Bolas no entronadas: %d\n", i + 1, cant[i], 9 - cant[i]);
    if(cant[0] > cant[1]) puts("EL GANADOR ES EL JUGADOR 1");
    if(cant[0] < cant[1]) puts("EL GANADOR ES EL JUGADOR 2");
    if(cant[0] == cant[1]) puts("EMPATADOS");
    getch();
    return 0;
}
