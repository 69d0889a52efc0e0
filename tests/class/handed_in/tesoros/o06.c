/* Taller: juego de los tesoros */
#include <stdio.h>
#include <stdlib.h>

struct listas { int a[8]; int v[8]; int t[8]; };
int pos[3]={0,1,1};
int est[3];
int armas[3],viveres[3],tesoros[3];
int pisada[51];
int ocupada[51];
char nombre[3][40];

struct listas asignarPosicionElementos()
{
    struct listas l;
    int i,n;
    i=0;
    while(i<8){ n=2+rand()%49; if(!ocupada[n]){ocupada[n]=1; l.a[i]=n; i++;} }
    i=0;
    while(i<8){ n=2+rand()%49; if(!ocupada[n]){ocupada[n]=1; l.v[i]=n; i++;} }
    i=0;
    while(i<8){ n=2+rand()%49; if(!ocupada[n]){ocupada[n]=1; l.t[i]=n; i++;} }
    return l;
}
int LanzarDado()
{
    int n;
    n=1+rand()%6;
    return n;
}
int generarEstado()
{
    int n;
    n=1+rand()%3;
    return -n;
}
void mostrarElemento(int p,struct listas l)
{
    int i;
    for(i=0;i<8;i++) if(l.a[i]==p) printf("hay un arma\n");
    for(i=0;i<8;i++) if(l.v[i]==p) printf("hay viveres\n");
    for(i=0;i<8;i++) if(l.t[i]==p) printf("hay un tesoro\n");
}
int recogerElemento(int e,int p,struct listas l)
{
    int i;
    for(i=0;i<8;i++) if(l.a[i]==p && e==-1) return 1;
    for(i=0;i<8;i++) if(l.v[i]==p && e==-2) return 2;
    for(i=0;i<8;i++) if(l.t[i]==p && e==-3) return 3;
    return 0;
}
void mostrarMensaje(int j)
{
    printf("%s -> casilla %d, ",nombre[j],pos[j]);
    switch(est[j]){
    case -1: printf("fortaleza\n"); break;
    case -2: printf("hambre\n"); break;
    case -3: printf("super heroe\n"); break;
    }
}
float calcularRiqueza(int a,int v,int t)
{
    return ((float)a/2+1)*100+0.5*v+t;
}
int main()
{
    struct listas l;
    int j=1,d,op,r;
    float r1,r2;
    printf("Ingrese nombre 1: ");
    scanf("%39s",nombre[1]);
    printf("Ingrese nombre 2: ");
    scanf("%39s",nombre[2]);
    l=asignarPosicionElementos();
    do{
        d=LanzarDado();
        est[j]=generarEstado();
        printf("\nLe toca a %s\nSalio %d\n",nombre[j],d);
        if(pos[j]+d>50){
            printf("no puede avanzar\n");
        }else{
            pos[j]+=d;
            if(pisada[pos[j]]==0){
                printf("avanza\n");
                pisada[pos[j]]=j;
                mostrarElemento(pos[j],l);
                r=recogerElemento(est[j],pos[j],l);
                if(r==1){armas[j]++; printf("cogio el arma\n");}
                if(r==2){viveres[j]++; printf("cogio los viveres\n");}
                if(r==3){tesoros[j]++; printf("cogio el tesoro\n");}
            }else if(pisada[pos[j]]==j){
                printf("avanza\n");
            }else{
                op=2;
                if(tesoros[j]>0){
                    printf("Casilla del otro. 1) dar tesoro 2) regresar: ");
                    scanf("%d",&op);
                }
                if(op==1){
                    tesoros[j]--;
                    printf("dio un tesoro, avanza\n");
                }else{
                    printf("retrocede\n");
                    pos[j]-=10;
                    if(pos[j]<1) pos[j]=1;
                }
            }
        }
        mostrarMensaje(j);
        if(j==1) j=2; else j=1;
    }while(pos[1]!=50 && pos[2]!=50);
    r1=calcularRiqueza(armas[1],viveres[1],tesoros[1]);
    r2=calcularRiqueza(armas[2],viveres[2],tesoros[2]);
    printf("\n%s tiene riqueza %.1f\n%s tiene riqueza %.1f\n",nombre[1],r1,nombre[2],r2);
    if(r1>r2) printf("Ganador: %s\n",nombre[1]);
    else if(r2>r1) printf("Ganador: %s\n",nombre[2]);
    else printf("Hubo empate\n");
    return 0;
}
