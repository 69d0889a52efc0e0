#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
typedef struct { int l[3][8]; } Coleccion;
typedef struct { char letra; int m, e, c[3]; } Jugador;
char duenio[51];

Coleccion asignarPosicionElementos(void){
    Coleccion c; int n=0, ya[51]={0};
    while(n<24){
        int p=2+rand()%49;
        if(!ya[p]){ ya[p]=1; c.l[n/8][n%8]=p; n++; }
    }
    return c;
}
int LanzarDado(void){ return rand()%6+1; }
int generarEstado(void){ return -1-rand()%3; }
int buscar(int p,Coleccion *c){
    for(int a=0;a<3;a++) for(int b=0;b<8;b++) if(c->l[a][b]==p) return a+1;
    return 0;
}
void mostrarElemento(int p,Coleccion *c){
    const char *t[]={"(vacio)","arma","viveres","tesoro"};
    printf(" Objeto.....: %s\n",t[buscar(p,c)]);
}
int recogerElemento(int e,int p,Coleccion *c){
    int t=buscar(p,c);
    if(t+e!=0) return 0;
    for(int b=0;b<8;b++) if(c->l[t-1][b]==p) c->l[t-1][b]=0;
    return t;
}
void mostrarMensaje(Jugador j){
    const char *t[]={"fortaleza","hambre","super heroe"};
    printf(" Estado.....: %s\n Posicion...: %d\n",t[-j.e-1],j.m);
}
float calcularRiqueza(int a,int v,int t){ return 50.0f*a+100+v/2.0f+t; }

int main(){
    Jugador J[2]={{'A',1,-1,{0}},{'B',1,-1,{0}}};
    int k=0,i; float r[2];
    srand(time(0));
    Coleccion c=asignarPosicionElementos();
    printf("#####################\n#  ACUMULA-TESOROS  #\n#####################\nUna tecla para cada tiro...\n");
    do{
        Jugador *y=&J[k];
        getch();
        system("cls");
        int d=LanzarDado();
        printf(" Turno......: %c\n Dado.......: %d\n",y->letra,d);
        y->e=generarEstado();
        if(y->m+d>50) printf(" Movimiento.: ninguno (se pasa)\n");
        else{
            y->m+=d;
            if(duenio[y->m]==J[!k].letra){
                if(y->c[2]){ y->c[2]--; printf(" Movimiento.: avanza dejando un tesoro\n"); }
                else{ y->m=y->m<=10?1:y->m-10; printf(" Movimiento.: retrocede\n"); }
            }else{
                duenio[y->m]=y->letra;
                printf(" Movimiento.: avanza\n");
                mostrarElemento(y->m,&c);
                int t=recogerElemento(y->e,y->m,&c);
                if(t){ y->c[t-1]++; printf(" ** a la mochila **\n"); }
            }
        }
        mostrarMensaje(*y);
        for(i=1;i<=50;i++) putchar(i==J[0].m?'A':i==J[1].m?'B':"_/v$"[buscar(i,&c)]);
        puts("");
        for(i=0;i<2;i++) printf(" [%c] arm=%d viv=%d tes=%d\n",J[i].letra,J[i].c[0],J[i].c[1],J[i].c[2]);
        k=!k;
    }while(J[!k].m!=50);
    for(i=0;i<2;i++){
        r[i]=calcularRiqueza(J[i].c[0],J[i].c[1],J[i].c[2]);
        printf("Riqueza de %c: %.2f\n",J[i].letra,r[i]);
    }
    if(r[0]!=r[1]) printf("Vence el jugador %c\n",r[0]>r[1]?'A':'B');
    else puts("Empate");
    return 0;
}
