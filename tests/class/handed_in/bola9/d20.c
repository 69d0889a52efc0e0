#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int bolas[10][2], mias[3][9], puntos[3], cual = 1, jugador = 1;

void pon(int x, int y, int c){
    COORD w;
    w.X = x; w.Y = y + 2;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), w);
    if(c) putchar(c);
    fflush(stdout);
}
int hoyo(int x, int y){
    if(y == 0 || y == 19)
        if(x <= 2 || x >= 67 || (x >= 34 && x <= 36)) return 1;
    return 0;
}
void todas(){
    int i;
    for(i = 9; i >= cual; i--) pon(bolas[i][0], bolas[i][1], i + 48);
}
int main(){
    int i, x, y, dx, dy, t, rebotes, lado = 1;
    long fin;
    srand(time(NULL));
    system("cls");
    printf("BOLA 9: cada flecha dispara en diagonal. Dura 3 min.\n");
    fflush(stdout);
    for(y = 0; y < 20; y++) for(x = 0; x < 70; x++){
        if(hoyo(x, y)) pon(x, y, 219);
        else if(y == 0 || y == 19) pon(x, y, 196);
        else if(x == 0 || x == 69) pon(x, y, 179);
    }
    for(i = 1; i <= 9; i++){
        bolas[i][0] = 2 + rand() % 66;
        bolas[i][1] = 2 + rand() % 16;
        for(x = 1; x < i; x++) if(bolas[x][0] == bolas[i][0] && bolas[x][1] == bolas[i][1]){ i--; break; }
    }
    fin = time(NULL) + 180;
    while(cual <= 9 && time(NULL) < fin){
        todas();
        pon(0, 20, 0);
        printf("Va el jugador #%d con la #%d    [#1 tiene %d] [#2 tiene %d]    %ld:%02ld ", jugador, cual, puntos[1], puntos[2], (fin - time(NULL)) / 60, (fin - time(NULL)) % 60);
        fflush(stdout);
        if(!kbhit()){ Sleep(200); continue; }
        t = getch();
        /* la otra mitad de la diagonal sale al azar */
        lado = rand() % 2 ? 1 : -1;
        if(t == 72){ dy = -1; dx = lado; }
        else if(t == 80){ dy = 1; dx = lado; }
        else if(t == 75){ dx = -1; dy = lado; }
        else if(t == 77){ dx = 1; dy = lado; }
        else continue;
        rebotes = 0;
        while(rebotes < 3){
            x = bolas[cual][0]; y = bolas[cual][1];
            if(hoyo(x + dx, y + dy)){
                pon(x, y, ' ');
                mias[jugador][puntos[jugador]] = cual;
                puntos[jugador]++;
                cual++;
                break;
            }
            if(x + dx == 0 || x + dx == 69){ dx = -dx; rebotes++; }
            else if(y + dy == 0 || y + dy == 19){ dy = -dy; rebotes++; }
            else{
                pon(x, y, ' ');
                bolas[cual][0] += dx; bolas[cual][1] += dy;
                todas();
                Sleep(45);
            }
        }
        jugador = jugador % 2 + 1;
    }
    system("cls");
    for(i = 1; i <= 2; i++) printf("Jugador #%d: %d bolas entronadas - %d bolas no entronadas\n", i, puntos[i], 9 - puntos[i]);
    if(puntos[1] == puntos[2]) printf("Resultado: empate\n");
    else printf("Resultado: gana el jugador #%d\n", puntos[1] > puntos[2] ? 1 : 2);
    getch();
    return 0;
}
