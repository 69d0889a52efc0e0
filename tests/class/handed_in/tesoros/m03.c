#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int lista[3][8];
int visita1[60],visita2[60];
int p1=1,p2=1,e1=-1,e2=-1;
int arm1,viv1,tes1,arm2,viv2,tes2;

int *asignarPosicionElementos(){
int usado[51]={0};
int i,j,n;
for(i=0;i<3;i++){
  for(j=0;j<8;j++){
    do{
      n=rand()%49+2;
    }while(usado[n]==1);
    usado[n]=1;
    lista[i][j]=n;
  }
}
return &lista[0][0];
}

int LanzarDado(){
return rand()%6+1;
}

int generarEstado(){
int x=rand()%3;
if(x==0) return -1;
if(x==1) return -2;
return -3;
}

void mostrarElemento(int posicion,int *c){
int i,hay=0;
for(i=0;i<8;i++) if(c[i]==posicion){ printf("en el piso hay un arma\n"); hay=1; }
for(i=8;i<16;i++) if(c[i]==posicion){ printf("en el piso hay viveres\n"); hay=1; }
for(i=16;i<24;i++) if(c[i]==posicion){ printf("en el piso hay un tesoro\n"); hay=1; }
if(hay==0) printf("en el piso no hay nada\n");
}

int recogerElemento(int estado,int posicion,int *c){
int i;
for(i=0;i<8;i++) if(c[i]==posicion && estado==-1){ c[i]=0; return 1; }
for(i=8;i<16;i++) if(c[i]==posicion && estado==-2){ c[i]=0; return 2; }
for(i=16;i<24;i++) if(c[i]==posicion && estado==-3){ c[i]=0; return 3; }
return 0;
}

void mostrarMensaje(int jugador){
if(jugador==1){
  printf("nueva posicion del jugador 1: %d\n",p1);
  if(e1==-1) printf("estado: fortaleza\n");
  if(e1==-2) printf("estado: hambre\n");
  if(e1==-3) printf("estado: superheroe\n");
}else{
  printf("nueva posicion del jugador 2: %d\n",p2);
  if(e2==-1) printf("estado: fortaleza\n");
  if(e2==-2) printf("estado: hambre\n");
  if(e2==-3) printf("estado: superheroe\n");
}
}

float calcularRiqueza(int armas,int viveres,int tesoros){
return (armas/2.0+1)*100+0.5*viveres+tesoros;
}

int main(){
int dado,op,x,turno=1;
int *col;
float r1,r2;
srand(time(NULL));
col=asignarPosicionElementos();
printf("JUEGO ACUMULA TESOROS\n");
while(p1!=50 && p2!=50){
  if(turno==1){
    printf("-----------------------\njuega el jugador 1\n");
    dado=LanzarDado();
    printf("el dado cayo en %d\n",dado);
    if(p1+dado>50){
      printf("no avanza, tiene que sacar exacto\n");
    }else{
      p1=p1+dado;
      e1=generarEstado();
      printf("avanza %d metros\n",dado);
      if(visita2[p1]==1){
        op=2;
        if(tes1>0){
          printf("el jugador 2 ya estuvo aqui\n1) dar un tesoro\n2) ir para atras\nopcion: ");
          scanf("%d",&op);
        }
        if(op==1){
          tes1--;
          printf("dio un tesoro, le quedan %d\n",tes1);
        }else{
          printf("retrocede porque el jugador 2 ya estuvo en la %d\n",p1);
          p1=p1-10;
          if(p1<1) p1=1;
        }
      }else{
        visita1[p1]=1;
        mostrarElemento(p1,col);
        x=recogerElemento(e1,p1,col);
        if(x==1){ arm1++; printf("cogio el arma\n"); }
        if(x==2){ viv1++; printf("cogio los viveres\n"); }
        if(x==3){ tes1++; printf("cogio el tesoro\n"); }
      }
    }
    mostrarMensaje(1);
    turno=2;
  }else{
    printf("-----------------------\njuega el jugador 2\n");
    dado=LanzarDado();
    printf("el dado cayo en %d\n",dado);
    if(p2+dado>50){
      printf("no avanza, tiene que sacar exacto\n");
    }else{
      p2=p2+dado;
      e2=generarEstado();
      printf("avanza %d metros\n",dado);
      if(visita1[p2]==1){
        op=2;
        if(tes2>0){
          printf("el jugador 1 ya estuvo aqui\n1) dar un tesoro\n2) ir para atras\nopcion: ");
          scanf("%d",&op);
        }
        if(op==1){
          tes2--;
          printf("dio un tesoro, le quedan %d\n",tes2);
        }else{
          printf("retrocede porque el jugador 1 ya estuvo en la %d\n",p2);
          p2=p2-10;
          if(p2<1) p2=1;
        }
      }else{
        visita2[p2]=1;
        mostrarElemento(p2,col);
        x=recogerElemento(e2,p2,col);
        if(x==1){ arm2++; printf("cogio el arma\n"); }
        if(x==2){ viv2++; printf("cogio los viveres\n"); }
        if(x==3){ tes2++; printf("cogio el tesoro\n"); }
      }
    }
    mostrarMensaje(2);
    turno=1;
  }
}
r1=calcularRiqueza(arm1,viv1,tes1);
r2=calcularRiqueza(arm2,viv2,tes2);
printf("\nse acabo el juego\n");
printf("riqueza del jugador 1 = %.2f\n",r1);
printf("riqueza del jugador 2 = %.2f\n",r2);
if(r1>r2) printf("GANO EL JUGADOR 1\n");
if(r2>r1) printf("GANO EL JUGADOR 2\n");
if(r1==r2) printf("QUEDARON EMPATADOS\n");
return 0;
}
