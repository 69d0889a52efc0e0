#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char nombre[2][40];
int pos[2]={1,1}, estado[2], armas[2], viveres[2], tesoros[2];
int historial[2][200], cuantos[2];
int elementos[3][8];
int i,k;

int repetido(int x){
 int a,b;
 for(a=0;a<3;a++) for(b=0;b<8;b++) if(elementos[a][b]==x) return 1;
 return 0;
}
void asignarPosicionElementos(){
 int x;
 for(i=0;i<8;i++){ do x=rand()%49+2; while(repetido(x)); elementos[0][i]=x; }
 for(i=0;i<8;i++){ do x=rand()%49+2; while(repetido(x)); elementos[1][i]=x; }
 for(i=0;i<8;i++){ do x=rand()%49+2; while(repetido(x)); elementos[2][i]=x; }
}
int LanzarDado(){ int d; d=rand()%6+1; return d; }
int generarEstado(){ int e; e=rand()%3+1; return e*-1; }
void mostrarElemento(int p,int c[3][8]){
 for(i=0;i<8;i++) if(c[0][i]==p) printf("* casilla con ARMA\n");
 for(i=0;i<8;i++) if(c[1][i]==p) printf("* casilla con VIVERES\n");
 for(i=0;i<8;i++) if(c[2][i]==p) printf("* casilla con TESORO\n");
}
int recogerElemento(int e,int p,int c[3][8]){
 if(e==-1) for(i=0;i<8;i++) if(c[0][i]==p){ c[0][i]=999; return 1; }
 if(e==-2) for(i=0;i<8;i++) if(c[1][i]==p){ c[1][i]=999; return 2; }
 if(e==-3) for(i=0;i<8;i++) if(c[2][i]==p){ c[2][i]=999; return 3; }
 return 0;
}
void mostrarMensaje(int j){
 printf("%s queda en el metro %d y tiene ",nombre[j],pos[j]);
 switch(estado[j]){
  case -1: printf("FORTALEZA\n"); break;
  case -2: printf("HAMBRE\n"); break;
  case -3: printf("poder de SUPER HEROE\n"); break;
 }
}
float calcularRiqueza(float a,float v,float t){ return (a/2+1)*100+0.5*v+t; }
int estuvo(int j,int p){
 for(i=0;i<cuantos[j];i++) if(historial[j][i]==p) return 1;
 return 0;
}
int main(){
 int dado,x;
 char letra;
 float ra,rb;
 srand(time(NULL));
 printf("Como se llama el jugador 1? "); scanf("%39s",nombre[0]);
 printf("Como se llama el jugador 2? "); scanf("%39s",nombre[1]);
 asignarPosicionElementos();
 k=0;
 while(pos[0]!=50&&pos[1]!=50){
  dado=LanzarDado();
  printf("\n>> %s lanza y le sale %d\n",nombre[k],dado);
  estado[k]=generarEstado();
  if(pos[k]+dado>50){
   printf("no puede moverse, le sobra\n");
   mostrarMensaje(k);
  }
  else{
   pos[k]=pos[k]+dado;
   if(estuvo(1-k,pos[k])){
    letra='n';
    if(tesoros[k]>0){ printf("ya la visito el otro, quiere dar un tesoro? s/n "); scanf(" %c",&letra); }
    if(letra=='s'||letra=='S'){ tesoros[k]--; printf("dio un tesoro, avanza\n"); }
    else{ pos[k]=pos[k]-10; printf("retrocede 10 metros\n"); }
    mostrarMensaje(k);
   }
   else{
    printf("avanza %d metros\n",dado);
    if(!estuvo(k,pos[k])&&cuantos[k]<200){ historial[k][cuantos[k]]=pos[k]; cuantos[k]++; }
    mostrarMensaje(k);
    mostrarElemento(pos[k],elementos);
    x=recogerElemento(estado[k],pos[k],elementos);
    if(x==1){ armas[k]++; printf("coge el arma\n"); }
    if(x==2){ viveres[k]++; printf("coge los viveres\n"); }
    if(x==3){ tesoros[k]++; printf("coge el tesoro\n"); }
   }
  }
  if(k==0) k=1; else k=0;
 }
 ra=calcularRiqueza(armas[0],viveres[0],tesoros[0]);
 rb=calcularRiqueza(armas[1],viveres[1],tesoros[1]);
 printf("\nriqueza de %s: %f\nriqueza de %s: %f\n",nombre[0],ra,nombre[1],rb);
 if(ra>rb) printf("felicidades %s ganaste\n",nombre[0]);
 if(rb>ra) printf("felicidades %s ganaste\n",nombre[1]);
 if(ra==rb) printf("empataron\n");
 return 0;
}
