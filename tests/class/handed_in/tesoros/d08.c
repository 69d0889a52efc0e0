#include <stdio.h>
#include <stdlib.h>
#include <time.h>
typedef struct { int lista[3][8]; } Coleccion;
int posicion[2]={1,1}, estado[2], tiene[2][4], paso[2][70];
char nombre[2][40];

Coleccion asignarPosicionElementos(void)
{
    Coleccion c;
    int ocupado[51]={0}, n=0;
    while (n<24) {
        int x=rand()%49+2;
        if (ocupado[x]) continue;
        ocupado[x]=1;
        c.lista[n%3][n/3]=x;
        n++;
    }
    return c;
}
int LanzarDado(void) { return 1+rand()%6; }
int generarEstado(void) { return -1*(rand()%3+1); }
void mostrarElemento(int p, Coleccion *c)
{
    char *n[]={"armas","viveres","tesoros"};
    for (int i=0;i<24;i++)
        if (c->lista[i/8][i%8]==p) printf("\tAqui existen %s\n",n[i/8]);
}
int recogerElemento(int e, int p, Coleccion *c)
{
    for (int i=0;i<24;i++)
        if (c->lista[i/8][i%8]==p && i/8+1==-e) { c->lista[i/8][i%8]=0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    char *n[]={"super heroe","hambre","fortaleza"};
    printf("\tNueva posicion de %s: %d (%s)\n",nombre[j],posicion[j],n[estado[j]+3]);
}
float calcularRiqueza(int a, int v, int t) { return ((float)a/2+1)*100+0.5*v+t; }

int main(void)
{
    int j=0, op;
    float r[2];
    srand(time(0));
    Coleccion c=asignarPosicionElementos();
    for (int i=0;i<2;i++) { printf("Nombre del participante %d: ",i+1); scanf("%39s",nombre[i]); }
    while (posicion[0]<50 && posicion[1]<50) {
        int d=LanzarDado();
        estado[j]=generarEstado();
        posicion[j]+=d;
        printf("Turno de %s\n\tObtuvo %d en el dado y avanza\n",nombre[j],d);
        if (paso[1-j][posicion[j]]) {
            op=2;
            if (tiene[j][3]>0) { printf("\t1) Perder un tesoro  2) Retroceder: "); scanf("%d",&op); }
            if (op==1) tiene[j][3]--;
            else {
                posicion[j]=posicion[j]<=10 ? 1 : posicion[j]-10;
                printf("\tYa estaba visitada, retrocede\n");
            }
        } else {
            paso[j][posicion[j]]=1;
            mostrarElemento(posicion[j],&c);
            int e=recogerElemento(estado[j],posicion[j],&c);
            if (e) { tiene[j][e]++; printf("\tRecoge el elemento %d\n",e); }
        }
        mostrarMensaje(j);
        j=(j+1)%2;
    }
    for (j=0;j<2;j++) {
        r[j]=calcularRiqueza(tiene[j][1],tiene[j][2],tiene[j][3]);
        printf("%s acumulo una riqueza de %.1f\n",nombre[j],r[j]);
    }
    if (r[0]==r[1]) printf("Hubo empate\n");
    else printf("Felicidades %s, ganaste\n",nombre[r[0]>r[1]?0:1]);
    return 0;
}
