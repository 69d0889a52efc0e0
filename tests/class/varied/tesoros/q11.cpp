#include <cstdio>
#include <random>
#include <vector>
std::random_device azar;
std::vector<int> pasillo(51);
struct Explorador{ int casilla=1,estado=-1,cosas[4]={}; std::vector<bool> piso=std::vector<bool>(51); } ex[2];
void asignarPosicionElementos(){ for(int k=0;k<24;){ int c=2+azar()%49; if(!pasillo[c]) pasillo[c]=1+k++/8; } }
int LanzarDado(){ return 1+azar()%6; }
int generarEstado(){ return -1-int(azar()%3); }
void mostrarElemento(int c){ printf("Aqui hay: %d\n",pasillo[c]); }
int recogerElemento(int e,int c){ if(pasillo[c]!=-e) return 0; pasillo[c]=0; return -e; }
double calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }
int main(){
  asignarPosicionElementos(); double r[2]={100,100}; ex[0].piso[1]=ex[1].piso[1]=true;
  for(int n=0;n<1000;n++){
    auto&y=ex[n%2]; auto&o=ex[(n+1)%2];
    int d=LanzarDado(),c=y.casilla+d,e=0,g=0;
    if(c<=50){
      if(o.piso[c]){ if(y.cosas[3]) y.cosas[3]--; else c=std::max(1,y.casilla-10); }
      y.casilla=c; y.estado=generarEstado(); e=pasillo[c]; mostrarElemento(c);
      printf("Explorador %d: casilla %d, estado %d\n",n%2+1,c,y.estado);
      if(!y.piso[c]&&!o.piso[c]) g=recogerElemento(y.estado,c);
      y.cosas[g]++; y.piso[c]=true;
    }
    r[n%2]=calcularRiqueza(y.cosas[1],y.cosas[2],y.cosas[3]);
    printf("@recreo %d %d %d %d %d %d %.1f\n",n%2+1,d,y.casilla,y.estado,e,g,r[n%2]);
    if(y.casilla==50) break;
  }
  int w=r[1]>r[0];
  if(r[0]==r[1]) printf("Empate con %.1f\n",r[0]);
  else printf("PODIO\n1. Jugador %d (%.1f) <- ganador\n2. Jugador %d (%.1f)\n",w+1,r[w],2-w,r[1-w]);
}
