#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
typedef struct { int l[3][8]; } Coleccion;
typedef struct { char letra; int x, estado, a, v, t; } Jugador;
Jugador J[2]={{'A',1,-1,0,0,0},{'B',1,-1,0,0,0}};
int de_quien[51];

Coleccion asignarPosicionElementos(){
    Coleccion c; int b[49],i;
    for(i=0;i<49;i++) b[i]=i+2;
    for(i=0;i<24;i++){
        int k=i+rand()%(49-i);
        c.l[i/8][i%8]=b[k];
        b[k]=b[i];
    }
    return c;
}
int tipo(int p,Coleccion *c){
    for(int i=0;i<24;i++) if(c->l[i/8][i%8]==p) return i/8+1;
    return 0;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -1-rand()%3; }
void mostrarElemento(int p,Coleccion *c){
    char *n[]={"vacia","con arma","con viveres","con tesoro"};
    printf("Casilla %s\n",n[tipo(p,c)]);
}
int recogerElemento(int e,int p,Coleccion *c){
    if(tipo(p,c)!=-e) return 0;
    for(int i=0;i<8;i++) if(c->l[-e-1][i]==p) c->l[-e-1][i]=0;
    return -e;
}
void mostrarMensaje(Jugador j){
    char *n[]={"","FORTALEZA","HAMBRE","SUPER-HEROE"};
    printf("Ficha %c: %d m, %s\n",j.letra,j.x,n[-j.estado]);
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0f+1)*100+v/2.0f+t; }
void dibujar(Coleccion *c){
    int i,k;
    for(i=1;i<=50;i++) putchar(".!o$"[tipo(i,c)]);
    printf("  (! arma, o viveres, $ tesoro)\n");
    for(k=0;k<2;k++){
        for(i=1;i<=50;i++) putchar(J[k].x==i?J[k].letra:'_');
        printf("| a=%d v=%d t=%d\n",J[k].a,J[k].v,J[k].t);
    }
}
int main(){
    srand(time(0));
    Coleccion c=asignarPosicionElementos();
    for(int k=0;J[0].x!=50&&J[1].x!=50;k=!k){
        Jugador *j=&J[k];
        dibujar(&c);
        printf("Sigue %c, aplaste una tecla\n",j->letra);
        getch();
        system("cls");
        int d=LanzarDado(), n=j->x+d;
        j->estado=generarEstado();
        printf("%c lanzo [ %d ]\n",j->letra,d);
        if(n>50) printf("Debe caer justo en la meta, se queda\n");
        else if(de_quien[n]==2-k){
            char r='n';
            if(j->t>0){ printf("Ya paso el otro por ahi. Dar un tesoro? s/n\n"); r=getch(); }
            if(r=='s'||r=='S'){ j->t--; j->x=n; printf("AVANZA (-1 tesoro)\n"); }
            else { j->x=n<=10?1:n-10; printf("RETROCEDE\n"); }
        }else{
            j->x=n; de_quien[n]=k+1;
            printf("AVANZA\n");
            mostrarElemento(n,&c);
            switch(recogerElemento(j->estado,n,&c)){
                case 1: j->a++; puts("+1 arma"); break;
                case 2: j->v++; puts("+1 viveres"); break;
                case 3: j->t++; puts("+1 tesoro");
            }
        }
        mostrarMensaje(*j);
    }
    dibujar(&c);
    float r=calcularRiqueza(J[0].a,J[0].v,J[0].t), s=calcularRiqueza(J[1].a,J[1].v,J[1].t);
    printf("RIQUEZA  A: %.2f   B: %.2f\n%s\n",r,s,r>s?"GANO A":s>r?"GANO B":"EMPATARON");
    return 0;
}
