#include <iostream>
#include <map>
#include <random>
#include <algorithm>
using namespace std;
struct P{ int x,y; };
map<string,P> rumbo={{"arriba",{1,-1}},{"derecha",{1,1}},{"abajo",{-1,1}},{"izquierda",{-1,-1}}};
bool cae(P p){ return (p.y==0||p.y==19)&&(p.x/2==0||p.x/2==17||p.x/2==34); }
P mover(P p,P v){
  int r=0;
  while(!cae(p)){
    bool a=p.x+v.x<0||p.x+v.x>69,b=p.y+v.y<0||p.y+v.y>19;
    if(a||b){ r++; if(r==3) break; v={a?-v.x:v.x,b?-v.y:v.y}; }
    p={p.x+v.x,p.y+v.y};
  }
  return p;
}
int main(){
  vector<P> c; for(int x=1;x<69;x++) for(int y=1;y<19;y++) c.push_back({x,y});
  mt19937 g(random_device{}()); shuffle(c.begin(),c.end(),g);
  int bola=0,pts[2]={},mal[2]={};
  for(int t=0;t<300&&bola<9;t++){
    string s; while(!rumbo.count(s)){ cout<<"Jugador "<<t%2+1<<" tira:"<<endl; if(!(cin>>s)) return 0; }
    P o=c[bola],f=mover(o,rumbo[s]);
    cout<<"@recreo "<<t%2+1<<" "<<bola+1<<" "<<o.x<<" "<<o.y<<" "<<s<<" "<<f.x<<" "<<f.y<<" "<<cae(f)<<endl;
    if(cae(f)){ pts[t%2]++; bola++; } else mal[t%2]++;
  }
  for(int j=0;j<2;j++) cout<<"Jugador "<<j+1<<": "<<pts[j]<<" dentro, "<<9-pts[j]<<" fuera, "<<mal[j]<<" fallos\n";
  if(pts[0]==pts[1]) cout<<"Resultado: igualados\n";
  else cout<<"Resultado: triunfa el Jugador "<<(pts[0]>pts[1]?2:1)<<"\n";
}
