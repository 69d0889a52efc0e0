#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int pos[3]={0,1,1},est[3]={0,-1,-1},bolsa[3][4],vis[3][51];
void asignarPosicionElementos(int l[3][8]){
  int usado[51]={0},c;
  for(int i=0;i<24;i++){ do c=2+rand()%49; while(usado[c]); usado[c]=1; l[i/8][i%8]=c; }
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }
int hay(int c,int l[3][8]){ for(int i=0;i<24;i++) if(l[i/8][i%8]==c) return i/8+1; return 0; }
void mostrarElemento(int c,int l[3][8]){ char*n[]={"vacio","arma","viveres","tesoro"}; printf("Contenido: %s\n",n[hay(c,l)]); }
int recogerElemento(int e,int c,int l[3][8]){ for(int i=0;i<8;i++) if(l[-e-1][i]==c){ l[-e-1][i]=0; return -e; } return 0; }
void mostrarMensaje(int j){ printf("J%d casilla %d estado %d\n",j,pos[j],est[j]); }
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }
int main(){
  int l[3][8],j=1; float r[3]={0,100,100};
  srand(time(NULL)); asignarPosicionElementos(l); vis[1][1]=vis[2][1]=1;
  for(int n=0;n<1000&&pos[1]<50&&pos[2]<50;n++,j=3-j){
    for(int c=1;c<=50;c++) putchar(".AVT"[hay(c,l)]);
    int d=LanzarDado(),c=pos[j]+d,e=0,g=0;
    printf("\nJ%d tira %d\n",j,d);
    if(c<=50){
      if(vis[3-j][c]){
        if(bolsa[j][3]){ bolsa[j][3]--; puts("Paga un tesoro"); }
        else{ c=c>10?c-10:1; puts("Retrocede"); }
      } else puts("Avanza");
      pos[j]=c; est[j]=generarEstado(); e=hay(c,l); mostrarMensaje(j); mostrarElemento(c,l);
      if(!vis[1][c]&&!vis[2][c]) g=recogerElemento(est[j],c,l);
      bolsa[j][g]++; vis[j][c]=1; printf("Recogido: %d\n",g);
    }
    r[j]=calcularRiqueza(bolsa[j][1],bolsa[j][2],bolsa[j][3]);
    printf("@recreo %d %d %d %d %d %d %.1f\n",j,d,pos[j],est[j],e,g,r[j]);
  }
  puts("Jugador | Riqueza | Resultado");
  for(j=1;j<3;j++) printf("   %d    | %7.1f | %s\n",j,r[j],r[j]>r[3-j]?"GANADOR":r[j]<r[3-j]?"perdedor":"empate");
}
