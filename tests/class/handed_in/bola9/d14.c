#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int fila[9], col[9], dentro[9];
int jugA[9], jugB[9], a = 0, b = 0;

int agujero(int f, int c){
    return (f == 0 || f == 19) && (c <= 3 || c >= 66 || (c >= 33 && c <= 36));
}
void mesa(int turno, int n){
    char l[71];
    int f, c;
    system("cls");
    for(f = 0; f < 20; f++){
        memset(l, (f == 0 || f == 19) ? '_' : ' ', 70);
        l[0] = l[69] = '|';
        l[70] = 0;
        for(c = 0; c < 70; c++) if(agujero(f, c)) l[c] = (char)219;
        for(c = 8; c >= 0; c--) if(!dentro[c] && fila[c] == f) l[col[c]] = 49 + c;
        puts(l);
    }
    printf("\nJugador %d, tu bola es la %d.   Llevan %d a %d\n", turno, n + 1, a, b);
    fflush(stdout);
}
int main(){
    int i, j, n = 0, turno = 1, df, dc, choques, t;
    time_t reloj;
    srand(time(NULL));
    for(i = 0; i < 9; i++){
        fila[i] = 2 + rand() % 16;
        col[i] = 2 + rand() % 66;
        for(j = 0; j < i; j++) if(fila[j] == fila[i] && col[j] == col[i]){ i--; break; }
    }
    printf("JUEGO DE BILLAR\nSe tira con las flechas\nPresione una tecla...");
    getch();
    reloj = time(NULL);
    while(a + b < 9 && time(NULL) - reloj < 3 * 60){
        while(dentro[n]) n = (n + 1) % 9;
        mesa(turno, n);
        t = getch();
        switch(t){
            case 72: df = -1; dc = 1; break;
            case 80: df = 1; dc = -1; break;
            case 75: df = -1; dc = -1; break;
            case 77: df = 1; dc = 1; break;
            default: continue;
        }
        choques = 0;
        while(choques < 3 && !dentro[n]){
            if(agujero(fila[n] + df, col[n] + dc)) dentro[n] = 1;
            else if(fila[n] + df == 0 || fila[n] + df == 19){ df = -df; choques++; }
            else if(col[n] + dc == 0 || col[n] + dc == 69){ dc = -dc; choques++; }
            else { fila[n] += df; col[n] += dc; }
            mesa(turno, n);
            Sleep(30);
        }
        if(dentro[n] && turno == 1) jugA[a++] = n + 1;
        if(dentro[n] && turno == 2) jugB[b++] = n + 1;
        n = (n + 1) % 9;
        if(turno == 1) turno = 2; else turno = 1;
    }
    printf("\nJuego terminado\n");
    printf("El jugador 1 entrono %d bolas y le faltaron %d\n", a, 9 - a);
    printf("El jugador 2 entrono %d bolas y le faltaron %d\n", b, 9 - b);
    if(a > b) printf("Gana el jugador 1\n");
    else if(b > a) printf("Gana el jugador 2\n");
    else printf("Es un empate\n");
    return 0;
}
