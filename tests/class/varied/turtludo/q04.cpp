#include <iostream>
#include <random>
#include <vector>
using namespace std;
struct Ficha{ string color; int inicio, paso; int celda() const { return (inicio+paso-2)%56; } bool enAnillo() const { return paso>=1&&paso<=56; } };
class Juego{
  vector<Ficha> f{{"rojo",1,0},{"azul",29,0},{"amarillo",15,0},{"verde",43,0}};
  mt19937 g{random_device{}()};
  void ver(){ for(auto&x:f) cout<<"["<<string(x.paso,'=')<<">"<<string(62-x.paso,' ')<<"] "<<x.color<<"\n"; }
public:
  Juego(int n){ f.resize(n); }
  int turno(int i){
    ver(); string s;
    while(s!="l"&&s!="L"){ cout<<"Lanza el "<<f[i].color<<" (L)"<<endl; cin>>s; }
    int d=uniform_int_distribution<int>(1,6)(g); Ficha&m=f[i];
    m.paso+=d; if(m.paso>62) m.paso-=2*(m.paso-62);
    for(auto&o:f) if(&o!=&m&&o.enAnillo()&&m.enAnillo()&&o.celda()==m.celda()) o.paso=0;
    cout<<"@recreo "<<i+1<<" "<<d<<" "<<m.paso<<endl;
    if(m.paso==62){ cout<<"Gana el jugador "<<i+1<<", "<<m.color<<"\n"; return i+1; }
    return turno(d==6?i:(i+1)%f.size());
  }
};
int main(){
  string r;
  do{
    int n=0; while(n<2||n>4){ cout<<"Cantidad de jugadores: "; cin>>n; }
    int w=Juego(n).turno(0);
    cout<<"@recreo ganador "<<w<<"\nOtra partida? (Si/No) "; r=""; cin>>r;
  }while(r=="Si"||r=="si"||r=="s");
}
