#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int casilla[2], estado[2], armas[2], viveres[2], tesoros[2];
int duenio[51];

int **asignarPosicionElementos(){
   int **m = malloc(3*sizeof(int*));
   char lleno[51] = {0};
   int f, c;
   for(f=0; f<3; f++){
      m[f] = malloc(8*sizeof(int));
      for(c=0; c<8; c++){
         m[f][c] = rand()%49+2;
         if(lleno[m[f][c]]) c--;
         else lleno[m[f][c]] = 1;
      }
   }
   return m;
}
int LanzarDado(){
   return (rand()%6)+1;
}
int generarEstado(){
   return (rand()%3+1)*(-1);
}
void mostrarElemento(int p, int **m){
   int c;
   for(c=0; c<8; c++){
      if(m[0][c]==p) printf("\tSe observa: ARMAS\n");
      if(m[1][c]==p) printf("\tSe observa: VIVERES\n");
      if(m[2][c]==p) printf("\tSe observa: TESORO\n");
   }
}
int recogerElemento(int e, int p, int **m){
   int c, f = -e-1;
   for(c=0; c<8; c++) if(m[f][c]==p){ m[f][c]=0; return f+1; }
   return 0;
}
void mostrarMensaje(int j){
   printf("\tEl participante %d se ubica en la posicion %d. Estado: ", j+1, casilla[j]);
   if(estado[j]==-1) printf("FORTALEZA\n");
   if(estado[j]==-2) printf("HAMBRE\n");
   if(estado[j]==-3) printf("SUPER-HEROE\n");
}
float calcularRiqueza(int a, int v, int t){
   return ((float)a/2+1)*100+0.5*v+t;
}
int main(){
   int op=0, j, d, e, ronda=0, **m;
   float r[2];
   srand(time(NULL));
   printf("SISTEMA ACUMULA-TESOROS\n1. Simular partida\n2. Salir\nDigite su opcion: ");
   scanf("%d",&op);
   if(op==2) return 0;
   m = asignarPosicionElementos();
   for(j=0; j<2; j++){ casilla[j]=1; estado[j]=generarEstado(); }
siguiente:
   printf("\nRONDA %d\n", ++ronda);
   for(j=0; j<2; j++){
      d = LanzarDado();
      printf("Turno del participante %d. Resultado del dado: %d\n", j+1, d);
      if(casilla[j]+d>50) printf("\tExcede la meta, no avanza\n");
      else if(duenio[casilla[j]+d]==2-j){
         casilla[j]+=d;
         printf("\tLa casilla %d fue visitada por su oponente\n", casilla[j]);
         if(tesoros[j]){ tesoros[j]--; printf("\tCede un tesoro y avanza\n"); }
         else{ casilla[j]-=10; if(casilla[j]<1) casilla[j]=1; printf("\tRetrocede\n"); }
      }else{
         casilla[j]+=d;
         duenio[casilla[j]]=j+1;
         printf("\tAvanza\n");
         mostrarElemento(casilla[j],m);
         e = recogerElemento(estado[j],casilla[j],m);
         if(e==1) armas[j]++;
         if(e==2) viveres[j]++;
         if(e==3) tesoros[j]++;
         if(e) printf("\tElemento recogido\n");
      }
      mostrarMensaje(j);
      if(casilla[j]==50) goto fin;
   }
   goto siguiente;
fin:
   printf("\nINFORME\n");
   for(j=0; j<2; j++){
      r[j]=calcularRiqueza(armas[j],viveres[j],tesoros[j]);
      printf("Participante %d: armas %d, viveres %d, tesoros %d, riqueza $%.2f\n",j+1,armas[j],viveres[j],tesoros[j],r[j]);
   }
   if(r[0]!=r[1]) printf("Se declara ganador al participante %d\n", r[0]>r[1]?1:2);
   else printf("Se declara un empate\n");
   return 0;
}
