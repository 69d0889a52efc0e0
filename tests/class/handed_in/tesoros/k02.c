#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct jugador { int num, pos, estado, a, v, t; };
int usado[51];
int pisada[51];

void asignarPosicionElementos(int col[3][8])
{
    int i, x;
    for(i=0;i<8;i++){
        x=rand()%49+2;
        if(usado[x]==0){
            col[0][i]=x;
            usado[x]=1;
        }
    }
    for(i=0;i<8;i++){
        x=rand()%49+2;
        if(usado[x]==0){
            col[1][i]=x;
            usado[x]=1;
        }
    }
    for(i=0;i<8;i++){
        x=rand()%49+2;
        if(usado[x]==0){
            col[2][i]=x;
            usado[x]=1;
        }
    }
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }

void mostrarElemento(int p, int col[3][8])
{
    int i, hay=0;
    for(i=0;i<8;i++){
        if(col[0][i]==p){ printf("arma"); hay=1; }
        if(col[1][i]==p){ printf("viveres"); hay=1; }
        if(col[2][i]==p){ printf("tesoro"); hay=1; }
    }
    if(hay==0) printf("nada");
}
int recogerElemento(int e, int p, int col[3][8])
{
    int i;
    for(i=0;i<8;i++){
        if(e==-1 && col[0][i]==p){ col[0][i]=0; return 1; }
        if(e==-2 && col[1][i]==p){ col[1][i]=0; return 2; }
        if(e==-3 && col[2][i]==p){ col[2][i]=0; return 3; }
    }
    return 0;
}
void mostrarMensaje(struct jugador j)
{
    printf("Jugador %d -> posicion %d, estado ", j.num, j.pos);
    if(j.estado==-1) printf("FORTALEZA\n");
    else if(j.estado==-2) printf("HAMBRE\n");
    else printf("SUPER-HEROE\n");
}
float calcularRiqueza(int a, int v, int t){ return (a/2.0+1)*100+0.5*v+t; }

int main()
{
    int col[3][8]={{0}};
    struct jugador j[2]={{1,1,0,0,0,0},{2,1,0,0,0,0}};
    int i, k=0, d, op;
    float r1, r2;
    srand(time(NULL));
    asignarPosicionElementos(col);
    printf("EL CORREDOR\n");
    for(i=1;i<=50;i++){
        printf("[%d ", i);
        mostrarElemento(i,col);
        printf("] ");
        if(i%10==0) printf("\n");
    }
    while(j[0].pos!=50 && j[1].pos!=50){
        printf("\nTURNO DEL JUGADOR %d\n", k+1);
        d=LanzarDado();
        printf("Dado: %d\n", d);
        j[k].estado=generarEstado();
        if(j[k].pos+d>50){
            printf("No avanza, tiene que llegar exacto\n");
        }else{
            j[k].pos+=d;
            if(pisada[j[k].pos]!=0 && pisada[j[k].pos]!=k+1){
                op=0;
                printf("La casilla %d ya fue visitada por el rival\n", j[k].pos);
                if(j[k].t>0){
                    printf("1) Entregar un tesoro  2) Retroceder : ");
                    scanf("%d",&op);
                }
                if(op==1){
                    j[k].t--;
                    printf("Entrega un tesoro y avanza\n");
                }else{
                    printf("Retrocede 10 metros\n");
                    if(j[k].pos<=10) j[k].pos=1;
                    else j[k].pos-=10;
                }
            }else{
                printf("Avanza %d metros y encuentra: ", d);
                mostrarElemento(j[k].pos,col);
                printf("\n");
                pisada[j[k].pos]=k+1;
                switch(recogerElemento(j[k].estado,j[k].pos,col)){
                    case 1: j[k].a++; printf("Recoge el arma\n"); break;
                    case 2: j[k].v++; printf("Recoge los viveres\n"); break;
                    case 3: j[k].t++; printf("Recoge el tesoro\n"); break;
                }
            }
        }
        mostrarMensaje(j[k]);
        if(k==0) k=1; else k=0;
    }
    r1=calcularRiqueza(j[0].a,j[0].v,j[0].t);
    r2=calcularRiqueza(j[1].a,j[1].v,j[1].t);
    printf("\nRiqueza jugador 1: %.2f\nRiqueza jugador 2: %.2f\n", r1, r2);
    if(r1>r2) printf("GANA EL JUGADOR 1\n");
    else if(r2>r1) printf("GANA EL JUGADOR 2\n");
    else printf("EMPATE\n");
    return 0;
}
