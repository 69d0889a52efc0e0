#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
bool tronera(int x,int y){ return (y==0||y==19)&&(x<=1||x==34||x==35||x>=68); }
int main(){
  srand(time(0)); vector<pair<int,int>> b; vector<int> suyas[2]; int fallos[2]={0,0};
  while(b.size()<9){ pair<int,int> p(rand()%68+1,rand()%18+1); bool ok=true; for(auto q:b) if(q==p) ok=false; if(ok) b.push_back(p); }
  int i=0;
  for(int t=0;t<300&&i<9;t++){
    string d; int j=t%2;
    do{ cout<<"Jugador "<<j+1<<", hacia donde? "; if(!(cin>>d)) return 0; }while(d!="arriba"&&d!="abajo"&&d!="derecha"&&d!="izquierda");
    int x=b[i].first,y=b[i].second,dx=(d=="arriba"||d=="derecha")?1:-1,dy=(d=="abajo"||d=="derecha")?1:-1,r=0;
    while(!tronera(x,y)){
      bool h=x+dx<0||x+dx>69,v=y+dy<0||y+dy>19;
      if((h||v)&&++r==3) break;
      if(h) dx=-dx;
      if(v) dy=-dy;
      x+=dx; y+=dy;
    }
    cout<<"\n@recreo "<<j+1<<" "<<i+1<<" "<<b[i].first<<" "<<b[i].second<<" "<<d<<" "<<x<<" "<<y<<" "<<tronera(x,y)<<endl;
    b[i]={x,y};
    if(tronera(x,y)){ suyas[j].push_back(++i); cout<<"Adentro! Sigue la bola en x="<<b.at(i).first<<endl; } else fallos[j]++;
  }
  for(int j=0;j<2;j++){ cout<<"Jugador "<<j+1<<":"; for(int n:suyas[j]) cout<<" "<<n; cout<<" total "<<suyas[j].size()<<" restantes "<<9-suyas[j].size()<<" fallos "<<fallos[j]<<endl; }
  if(suyas[0].size()==suyas[1].size()) cout<<"@recreo empate\n"; else cout<<"@recreo ganador "<<(suyas[0].size()>suyas[1].size()?1:2)<<endl;
}
