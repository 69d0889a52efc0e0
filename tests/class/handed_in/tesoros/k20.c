#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int armas[8]={3,9,14,20,27,33,41,46};
int viveres[8]={5,11,17,23,29,36,42,48};
int tesoros[8]={7,12,19,25,31,38,44,49};

int LanzarDado(){
  int n=rand()%6+1;
  return n;
}

int generarEstado(){
  int n=rand()%3+1;
  return -n;
}

void mostrarElemento(int posicion){
  int i;
  for(i=0;i<8;i++){
    if(armas[i]==posicion)
      printf("casilla con arma\n");
    if(viveres[i]==posicion)
      printf("casilla con viveres\n");
    if(tesoros[i]==posicion)
      printf("casilla con tesoro\n");
  }
}

float calcularRiqueza(int a,int v,int t){
  return (a/2.0+1)*100+0.5*v+t;
}

int main(){
  int jug1=1,jug2=1,dado,estado;
  int a1=0,v1=0,t1=0;
  int a2=0,v2=0,t2=0;
  srand(time(NULL));
  printf("acumula tesoros\n\n");
  while(jug1<50 && jug2<50){
    printf("turno: jugador 1\n");
    dado=LanzarDado();
    printf("dado: %d\n",dado);
    jug1=jug1+dado;
    printf("avanza a la posicion %d\n",jug1);
    estado=generarEstado();
    if(estado==-1) printf("estado fortaleza\n");
    if(estado==-2) printf("estado hambre\n");
    if(estado==-3) printf("estado super heroe\n");
    mostrarElemento(jug1);
    printf("\n");

    printf("turno: jugador 2\n");
    dado=LanzarDado();
    printf("dado: %d\n",dado);
    jug2=jug2+dado;
    printf("avanza a la posicion %d\n",jug2);
    estado=generarEstado();
    if(estado==-1) printf("estado fortaleza\n");
    if(estado==-2) printf("estado hambre\n");
    if(estado==-3) printf("estado super heroe\n");
    mostrarElemento(jug2);
    printf("\n");
    //if(jug2==jug1){
    //  jug2=
  }
  printf("termino el juego\n");
  return 0;
}
