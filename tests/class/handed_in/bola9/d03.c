#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

int X[10], Y[10], uno[9], dos[9], n1, n2, bola = 1;
char nom1[30], nom2[30];

int tronera(int x, int y){
    if(y > 1 && y < 18) return 0;
    if(x < 2 || x > 67 || x == 34 || x == 35) return 1;
    return 0;
}
void mostrar(){
    int i, j, k;
    for(i = 0; i < 20; i++){
        for(j = 0; j < 70; j++){
            int c = ' ';
            if(j == 0 || j == 69) c = '|';
            if(i == 0 || i == 19) c = '-';
            if(tronera(j, i)) c = 219;
            for(k = 9; k >= bola; k--) if(X[k] == j && Y[k] == i) c = '0' + k;
            putchar(c);
        }
        printf("\n");
    }
}
int disparo(){
    int t = 0, a, b, r = 0;
    while(t != 72 && t != 75 && t != 77 && t != 80) t = getch();
    a = (t == 77 || t == 72) ? 1 : -1;
    b = (t == 80 || t == 77) ? 1 : -1;
    if(X[bola] + a < 1 || X[bola] + a > 68){ a = -a; r++; }
    if(Y[bola] + b < 1 || Y[bola] + b > 18){ b = -b; r++; }
    if(r) printf("  rebote 1 en (%d,%d)\n", X[bola], Y[bola]);
    while(r < 3){
        X[bola] += a; Y[bola] += b;
        if(tronera(X[bola], Y[bola])){ printf("  La bola %d cayo en la tronera!\n", bola); return 1; }
        if(X[bola] == 1 || X[bola] == 68){ a = -a; r++; printf("  rebote %d en (%d,%d)\n", r, X[bola], Y[bola]); }
        if(Y[bola] == 1 || Y[bola] == 18){ b = -b; r++; printf("  rebote %d en (%d,%d)\n", r, X[bola], Y[bola]); }
    }
    printf("  No entro\n");
    return 0;
}
int main(){
    int i, j, ok;
    time_t ini;
    srand(time(0));
    printf("Nombre del primero: "); scanf("%29s", nom1);
    printf("Nombre del segundo: "); scanf("%29s", nom2);
    for(i = 1; i <= 9; i++) do{
        X[i] = rand() % 64 + 3; Y[i] = rand() % 16 + 2; ok = 1;
        for(j = 1; j < i; j++) if(X[i] == X[j] && Y[i] == Y[j]) ok = 0;
    }while(!ok);
    ini = time(0);
    while(1){
        mostrar();
        printf("%s dispara la bola %d con las flechas >\n", nom1, bola);
        if(disparo()){ uno[n1] = bola; n1++; bola++; }
        if(bola > 9 || time(0) - ini >= 180) break;
        mostrar();
        printf("%s dispara la bola %d con las flechas >\n", nom2, bola);
        if(disparo()){ dos[n2] = bola; n2++; bola++; }
        if(bola > 9 || time(0) - ini >= 180) break;
    }
    if(bola <= 9) printf("\nPasaron los 3 minutos\n");
    printf("\n%-15s %12s %15s\n", "NOMBRE", "ENTRONADAS", "NO ENTRONADAS");
    printf("%-15s %12d %15d\n", nom1, n1, 9 - n1);
    printf("%-15s %12d %15d\n", nom2, n2, 9 - n2);
    if(n1 == n2) printf("Nadie gana, empate\n");
    else printf("Felicidades %s, ganaste\n", n1 > n2 ? nom1 : nom2);
    return 0;
}
