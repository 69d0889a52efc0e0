#include<stdio.h>
#include<stdlib.h>
#include<time.h>

int corredor[51];

int LanzarDado(){
int n;
n=rand()%6+1;
return n;
}

int generarEstado(){
int n;
n=rand()%3+1;
return n*(-1);
}

void asignarPosicionElementos(){
int tipo,cont,x;
for(tipo=1;tipo<=3;tipo++){
  cont=0;
  while(cont<8){
    x=rand()%49+2;
    if(corredor[x]==0){
      corredor[x]=tipo;
      cont++;
    }
  }
}
}

void mostrarElemento(int posicion,int coleccion[]){
if(coleccion[posicion]==1) printf("  hay armas\n");
if(coleccion[posicion]==2) printf("  hay viveres\n");
if(coleccion[posicion]==3) printf("  hay tesoros\n");
}

int main(){
int p1=1,p2=1,dado,i;
srand(time(NULL));
asignarPosicionElementos();
printf("Corredor (1=armas 2=viveres 3=tesoros):\n");
for(i=1;i<=50;i++) printf("%d ",corredor[i]);
printf("\n\n");

while(p1!=50){
  dado=LanzarDado();
  if(p1+dado<=50){
    p1=p1+dado;
    printf("Jugador 1 saco %d, avanza a %d, estado %d\n",dado,p1,generarEstado());
    mostrarElemento(p1,corredor);
  }
  else printf("Jugador 1 saco %d, se queda en %d\n",dado,p1);
  if(p1==50) break;

  dado=LanzarDado();
  if(p2+dado<=50){
    p2=p2+dado;
    printf("Jugador 2 saco %d, avanza a %d, estado %d\n",dado,p2,generarEstado());
    mostrarElemento(p2,corredor);
  }
  else printf("Jugador 2 saco %d, se queda en %d\n",dado,p2);
  if(p2==50) break;
}
printf("Fin del juego\n");
return 0;
}
