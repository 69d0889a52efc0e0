#include <iostream>
#include <map>
#include <cstdlib>
#include <ctime>
using namespace std;
int objetos[3][8];
map<int,int> marca;
struct jug{ int num,pos,est,ar,vi,te; };

void asignarPosicionElementos(int o[3][8]){
  bool hay[51]={false};
  for(int i=0;i<3;i++){
    int c=0;
    while(c<8){
      int n=2+rand()%49;
      if(hay[n]==false){hay[n]=true;o[i][c++]=n;}
    }
  }
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return -1*(1+rand()%3);}
void mostrarElemento(int pos,int o[3][8]){
  for(int i=0;i<8;i++){
    if(o[0][i]==pos){cout<<"[arma]\n";return;}
    if(o[1][i]==pos){cout<<"[viveres]\n";return;}
    if(o[2][i]==pos){cout<<"[tesoro]\n";return;}
  }
  cout<<"[sin elemento]\n";
}
int recogerElemento(int est,int pos,int o[3][8]){
  for(int f=0;f<3;f++)
    for(int i=0;i<8;i++)
      if(o[f][i]==pos&&est==-(f+1)){o[f][i]=999;return f+1;}
  return 0;
}
void mostrarMensaje(jug j){
  cout<<"Nueva posicion = "<<j.pos<<"   Estado = ";
  if(j.est==-1)cout<<"Fortaleza\n";
  if(j.est==-2)cout<<"Hambre\n";
  if(j.est==-3)cout<<"Superheroe\n";
}
float calcularRiqueza(float a,float v,float t){return (a/2+1)*100+0.5*v+t;}
void mover(jug &j){
  cout<<"\nLe toca al jugador "<<j.num<<endl;
  system("pause");
  int d=LanzarDado();
  j.est=generarEstado();
  cout<<"Dado = "<<d<<endl;
  if(j.pos+d>50)cout<<"Tiene que ser exacto\n";
  else{
    j.pos+=d;
    if(marca[j.pos]!=0&&marca[j.pos]!=j.num){
      if(j.te>0){j.te--;cout<<"Avanza, cambia un tesoro por quedarse\n";}
      else{j.pos=j.pos-10;cout<<"Retrocede 10 m\n";}
    }else{
      marca[j.pos]=j.num;
      cout<<"Avanza "<<d<<" m\n";
      mostrarElemento(j.pos,objetos);
      int q=recogerElemento(j.est,j.pos,objetos);
      if(q==1){j.ar++;cout<<"Agarra el arma\n";}
      if(q==2){j.vi++;cout<<"Agarra los viveres\n";}
      if(q==3){j.te++;cout<<"Agarra el tesoro\n";}
    }
  }
  mostrarMensaje(j);
}
int main(){
  srand(time(0));
  jug a={1,1,0,0,0,0},b={2,1,0,0,0,0};
  asignarPosicionElementos(objetos);
  while(a.pos!=50&&b.pos!=50){
    mover(a);
    if(a.pos!=50)mover(b);
  }
  float x=calcularRiqueza(a.ar,a.vi,a.te),y=calcularRiqueza(b.ar,b.vi,b.te);
  cout<<"\nJugador 1 riqueza = "<<x<<"\nJugador 2 riqueza = "<<y<<endl;
  cout<<(x>y?"GANO EL JUGADOR 1":x<y?"GANO EL JUGADOR 2":"EMPATE")<<endl;
}
