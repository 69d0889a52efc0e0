#include <bits/stdc++.h>
using namespace std;
struct Ball{ int n,x,y;
  bool sunk() const { return y%19==0&&(x<2||x>67||x==34||x==35); }
  void hit(int dx,int dy){ for(int k=0;;){ bool h=x+dx<0||x+dx>=70,v=y+dy<0||y+dy>=20;
    if(h||v){ if(++k==3) return; if(h) dx*=-1; if(v) dy*=-1; } x+=dx; y+=dy; if(sunk()) return; } } };
int main(){
  mt19937 g(random_device{}()); deque<Ball> q; set<int> used;
  while(q.size()<9){ int c=g()%(68*18); if(used.insert(c).second) q.push_back({(int)q.size()+1,c%68+1,c/68+1}); }
  vector<string> es{"arriba","derecha","abajo","izquierda"},en{"up","right","down","left"};
  int DX[]={1,1,-1,-1},DY[]={-1,1,1,-1},miss[2]={}; vector<int> got[2]; long secs=0;
  cout<<"NINE BALL - sink more balls than your rival to win\n";
  for(int s=0;s<300&&!q.empty()&&secs<180;s++){
    vector<string> t(20,string(70,' ')); for(int x:{0,1,34,35,68,69}) t[0][x]=t[19][x]='O';
    for(auto&b:q) t[b.y][b.x]='0'+b.n;
    for(auto&r:t) cout<<'|'<<r<<"|\n";
    int p=s%2,d=-1; long t0=time(0);
    while(d<0){ string w; cout<<"Player "<<p+1<<" direction: "; if(!(cin>>w)) return 0; for(int i=0;i<4;i++) if(w==es[i]||w==en[i]) d=i; }
    t0=time(0)-t0; secs+=t0; if(t0>20) d=g()%4;
    Ball&b=q.front(),o=b; b.hit(DX[d],DY[d]);
    cout<<"\n@recreo "<<p+1<<' '<<b.n<<' '<<o.x<<' '<<o.y<<' '<<es[d]<<' '<<b.x<<' '<<b.y<<' '<<b.sunk()<<endl;
    if(b.sunk()){ got[p].push_back(b.n); q.pop_front(); } else miss[p]++;
  }
  for(int p:{0,1}){ cout<<"Player "<<p+1<<" sank"; for(int n:got[p]) cout<<" #"<<n; cout<<" ("<<got[p].size()<<"), not sunk "<<9-got[p].size()<<", misses "<<miss[p]<<"\n"; }
  int w=got[1].size()>got[0].size();
  if(got[0].size()==got[1].size()) cout<<"All square: it's a tie.\n";
  else cout<<"Player "<<2-w<<" was beaten by Player "<<w+1<<". Well played!\n";
}
