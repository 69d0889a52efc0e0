#include <bits/stdc++.h>
using namespace std;
int main(){
  random_device rd; default_random_engine e(rd()); uniform_int_distribution<> dado(0,6);
  map<int,string> c{{1,"rojo"},{2,"azul"},{3,"amarillo"},{4,"verde"}};
  int s[5]={0,0,28,14,42},p[5]={},n,j=1;
  cout<<"Ingrese jugadores (2, 3 o 4): "; cin>>n;
  while(n>4||n<2){ cout<<"Invalido, de nuevo: "; cin>>n; }
  while(true){
    string t; cout<<"Le toca a "<<c[j]<<" (l): "; cin>>t;
    int d=max(1,dado(e));
    if(p[j]>0||d==6) p[j]+=d;
    if(p[j]>62) p[j]=124-p[j];
    for(int k=1;k<=n;k++) if(k!=j&&p[k]>0&&p[j]>0&&max(p[k],p[j])<57&&(p[k]+s[k])%56==(p[j]+s[j])%56) p[k]=0;
    cout<<"\n@recreo "<<j<<' '<<d<<' '<<p[j]<<endl;
    if(p[j]==62) break;
    if(d!=6) j=j%n+1;
  }
  cout<<"RESULTADOS\n";
  for(int k=1;k<=n;k++) cout<<"Jugador "<<k<<" "<<c[k]<<"\t"<<(k==j?"GANO":"perdio")<<"\n";
}
