#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 50

char nom[2][40];
int lugar[2], estado[2], saco[2][3], visito[2][META+1];

int **asignarPosicionElementos()
{
    int **c = malloc(3*sizeof(int*)), ya[META+1] = {0};
    for (int i=0; i<3; i++) {
        c[i] = malloc(8*sizeof(int));
        for (int k=0; k<8; k++) {
            int p = rand()%(META-1)+2;
            if (ya[p]) k--;
            else { ya[p]=1; c[i][k]=p; }
        }
    }
    return c;
}
int LanzarDado() { return 1+rand()%6; }
int generarEstado() { int e[]={-1,-2,-3}; return e[rand()%3]; }
void mostrarElemento(int p, int **c)
{
    char *t[]={"un arma","viveres","un tesoro"}, *s="nada";
    for (int i=0; i<24; i++)
        if (c[i/8][i%8]==p) s=t[i/8];
    printf("La casilla %d contiene %s\n", p, s);
}
int recogerElemento(int e, int p, int **c)
{
    for (int i=0; i<24; i++)
        if (c[i/8][i%8]==p && abs(e)==i/8+1) { c[i/8][i%8]=-1; return abs(e); }
    return 0;
}
void mostrarMensaje(int j)
{
    char *t[]={"","fortaleza","hambre","super-heroe"};
    printf("%s se ubica en %d (estado: %s)\n", nom[j], lugar[j], t[abs(estado[j])]);
}
double calcularRiqueza(int a, int v, int t) { return 50.0*a+100+v/2.0+t; }

int main()
{
    char linea[40];
    int j=0;
    srand(time(0));
    for (int i=0; i<2; i++) {
        printf("Apodo del participante %d: ", i+1);
        fgets(linea, 40, stdin);
        if (sscanf(linea, "%39[^\n]", nom[i])!=1) sprintf(nom[i], "Participante %d", i+1);
        lugar[i]=1;
    }
    int **c = asignarPosicionElementos();
    while (lugar[0]!=META && lugar[1]!=META) {
        printf("\n--> %s, ENTER para tirar ", nom[j]);
        fgets(linea, 40, stdin);
        int d=LanzarDado(), n=lugar[j]+d;
        estado[j]=generarEstado();
        printf("Cara del dado: %d\n", d);
        if (n>META) printf("Excede la meta, no camina\n");
        else if (visito[1-j][n]) {
            linea[0]='0';
            if (saco[j][2]>0) {
                printf("Casilla usada. Digite 1 para ceder un tesoro o 0 para regresar: ");
                fgets(linea, 40, stdin);
            }
            if (linea[0]=='1') { saco[j][2]--; lugar[j]=n; printf("Cede un tesoro y avanza\n"); }
            else {
                lugar[j]-=10;
                if (lugar[j]<1) lugar[j]=1;
                printf("RETROCEDE por caer en la %d\n", n);
            }
        } else {
            lugar[j]=n;
            visito[j][n]=1;
            printf("AVANZA\n");
            mostrarElemento(n, c);
            int r=recogerElemento(estado[j], n, c);
            if (r) { saco[j][r-1]++; printf("Lo guarda en el saco\n"); }
        }
        mostrarMensaje(j);
        printf("Saco: A=%d V=%d T=%d\n", saco[j][0], saco[j][1], saco[j][2]);
        j=1-j;
    }
    double r[2];
    for (j=0; j<2; j++) {
        r[j]=calcularRiqueza(saco[j][0], saco[j][1], saco[j][2]);
        printf("Riqueza final de %s: %.2f\n", nom[j], r[j]);
    }
    if (r[0]==r[1]) printf("Hubo un empate\n");
    else printf("Campeon: %s\n", nom[r[0]>r[1]?0:1]);
    return 0;
}
